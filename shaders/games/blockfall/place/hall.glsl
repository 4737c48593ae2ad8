// How the hall answers the play, and the picture as it is wrapped round the hall.
#include "lib/picture.glsl"
#include "lib/place/ripples.glsl"

const float WAVE_UNITS_PER_SECOND = 60.0, WAVE_WIDTH = 60.0;
const float PANORAMA_COPIES = 14.0, PANORAMA_HORIZON = 0.33, FLOOD_GAIN = 0.9;
const vec3 BOARD_CENTER = vec3(0.0, BOARD_CENTER_Y, 0.0);
const vec3 CANDLE_LIGHT = vec3(1.0, 0.52, 0.17), DANGER_LIGHT = vec3(1.0, 0.06, 0.05), MIST = vec3(0.1, 0.24, 1.0);

// The signals, as view/mood.py sets them. Each goes from 0 to 1.
float flood() { return scene.signals.x; }        // how far the picture has spread from the board
float flood_light() { return scene.signals.y; }  // and how bright it is
float curtain() { return scene.signals.z; }      // hides the change from one picture to the next
float accent_share() { return scene.signals.w; } // a mode with no picture takes the level's colour

Swell hall_swell(vec3 position) { return swell_at(position, WAVE_UNITS_PER_SECOND, WAVE_WIDTH); }

// Each copy of the picture is the mirror image of the last, so that there is no seam.
vec2 mirror_tiled(vec2 copies) { return clamp(abs(fract(0.5 * copies + 0.5) * 2.0 - 1.0), 0.02, 0.98); }

vec3 panorama(vec3 direction, float blur) {
    float across = angle_of(vec2(-direction.z, direction.x)) * PANORAMA_COPIES / TAU;
    float up = abs(direction.y) / max(length(direction.xz), 0.05) * PANORAMA_COPIES / (2.0 * TAU);
    return to_light(picture_color(mirror_tiled(vec2(across + 0.5, up + PANORAMA_HORIZON)), blur));
}

// A light of the picture at full strength, leaning as the play does.
vec3 hue_of(vec3 light) {
    light = jewel(sqrt((light + vec3(0.002, 0.002, 0.006)) / (strongest(light) + 0.006)));
    light *= 0.45 + 0.55 * light;  // deepened, since much of a picture is pale
    light = mix(light, jewel(scene.accent), max(curtain(), 0.45 * accent_share()));
    return mix(light, DANGER_LIGHT, 0.6 * squared(scene.tension));
}

// 1 where the flood has come, as the eye sees it: it opens like an iris round the board.
float flooded(vec3 direction, vec3 from) {
    // It crosses the play view slowly, and then hurries round behind the eye.
    float off = distance(direction, unit(BOARD_CENTER - from));
    float front = 0.8 * sqrt(flood()) + 1.7 * squared(squared(squared(flood())));
    return flood_light() * saturate((front - off) / (0.05 + 0.15 * front));
}
