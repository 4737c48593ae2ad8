// Keys rise at the start, dip under the cursor, and go under, shatter or are gilded.
#include "games/mines/board.glsl"
#include "games/mines/water.glsl"
#include "lib/random.glsl"

const float HOVER_SINK = 0.05, PRESS_SINK = 0.11, SUNK_DEPTH = 0.55;

uniform float entry_age;
uniform float warmth;      // how much of the heat map shows
uniform vec3 heat_elsewhere;  // the colour of a resting key that has no tint of its own
uniform vec4 cursor;         // where the cursor is, how much it shows, and how hard it presses
uniform float cursor_reach;  // 1 when a press reaches the neighbours

void move(inout Piece piece) {
    vec2 place = piece.position.xy;
    float age = age_of(piece.custom);
    int kind = kind_of(piece.custom);

    vec2 off = abs(place - cursor.xy);
    float apart = max(off.x, off.y);
    float hover = falloff(0.2, 0.9, apart) * cursor.z;
    float press = kind == RESTING ? falloff(0.2, 0.9, apart - cursor_reach) * cursor.w : 0.0;
    piece.position.z += heave(place) - HOVER_SINK * hover - PRESS_SINK * press;
    piece.stretch.xy *= 1.0 - 0.07 * press;
    bool tinted = piece.custom.z > 0.5;
    float warm = tinted || kind == RESTING ? warmth : 0.0;
    piece.color.rgb = mix(piece.color.rgb, tinted ? piece.tint : heat_elsewhere, warm);
    piece.color.rgb *= 1.0 + 0.12 * hover - 0.32 * press;

    vec3 swell = ride(place);
    piece.position.z += swell.x;
    piece.tilt += swell.zy;

    if (kind == SINKING) {
        // The wave lifts it before it tips and goes under.
        float sunk = saturate(age / SINK_SECONDS), lifted = saturate(1.0 - squared(age / 0.14));
        piece.tilt += sunk * (vec2(0.55, 0.0) + 0.6 * (random3(place, 1).xy - 0.5));
        piece.position.z += 0.2 * lifted * lifted - SUNK_DEPTH * sunk;
        piece.glow += 0.5 * sunk * scene.flash;
        piece.stretch *= MESHES == 1 ? step(sunk, 0.999) : 1.0 - sunk * sunk;  // a picture of water hides nothing
    } else if (kind == BLOWN) {
        float primed = saturate(1.0 + age / 0.22);
        piece.color.rgb = mix(piece.color.rgb, vec3(1.0, 0.42, 0.16), primed * primed);
        piece.glow += 3.0 * primed * scene.flash;
        piece.stretch *= (1.0 + 0.14 * primed * primed) * step(age, 0.0);
    } else if (kind == GILDED) {
        piece.color.rgb = mix(piece.color.rgb, 0.92 * GOLD, smoothstep(-0.02, 0.02, age));
        piece.position.z += 0.25 * step(0.0, age) * exp(-6.0 * max(age, 0.0)) * sin(14.0 * age);
        piece.glow += step(0.0, age) * (0.1 + 1.3 * exp(-4.0 * max(age, 0.0)) * scene.flash);
    } else {
        // A mark lands on it.
        float landed = max(age - 0.08, 0.0);
        piece.position.z -= 0.1 * exp(-9.0 * landed) * sin(24.0 * landed);
    }

    piece.custom.w = 0.1 + 0.5 * caustics(0.3 * place);  // for the tier that lights a key evenly

    float entered = pop(entry_age - 0.45 * length((place - window.xy) / length(window.zw)) + 0.05);
    piece.stretch *= in_view(place) * mix(0.6, 1.0, entered);
    piece.position.z -= 0.24 * (1.0 - entered);
}
