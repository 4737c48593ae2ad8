// A flag drops onto its key and rocks. Its cloth flies in a wind that rises with the danger.
#define DEFORMS
#include "games/mines/board.glsl"

const vec3 CLOTH_NORMAL = vec3(0.0, -cos(POLE_RAKE), sin(POLE_RAKE));

void move(inout Piece piece) {
    vec2 place = piece.position.xy - vec2(FOOT_X, FOOT_Y);
    float age = age_of(piece.custom);
    int kind = kind_of(piece.custom);
    float shown = 1.0;
    if (kind == RESTING) {
        float height = 1.0 - squared(saturate(age / DROP_SECONDS));
        float landed = max(age - DROP_SECONDS, 0.0);
        float rocking = exp(-6.0 * landed) * sin(21.0 * landed);
        piece.position.z += 1.6 * height - 0.1 * exp(-9.0 * landed) * sin(24.0 * landed);
        piece.tilt.y = 0.4 * rocking;
        piece.stretch.z *= 1.0 + 0.35 * height - 0.25 * rocking;
        shown = step(0.0, age);
    } else if (kind == BLOWN) {
        shown = step(age, 0.0);
    }
    vec3 swell = ride(place);
    piece.custom.w = kind == GILDED ? step(0.0, age) : 0.0;
    piece.tilt += 2.0 * swell.zy;
    piece.position.z += heave(place) + swell.x - 0.01;
    piece.stretch *= shown * in_view(place);
}

void deform(Piece piece, inout Vertex vertex) {
    if (int(vertex.part + 0.5) != BODY) return;
    float along = vertex.uv.x, reach = (0.085 + 0.05 * scene.tension) * along;
    float swing = scene.phase * 480.0 + dot(piece.position.xy, vec2(1.1, 0.7)) - 7.5 * along + 1.5 * vertex.uv.y;
    vertex.position += CLOTH_NORMAL * reach * sin(swing);
    vertex.normal = unit(CLOTH_NORMAL + vec3(10.0 * reach * cos(swing), 0.0, 0.0));
}
