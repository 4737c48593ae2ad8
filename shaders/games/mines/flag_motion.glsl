// A flag drops onto its key, rocks, and then leans with the current.
#include "games/mines/board.glsl"

const float DROP_SECONDS = 0.1;

void move(inout Piece piece) {
    vec2 place = piece.position.xy;
    float age = age_of(piece.custom);
    int kind = kind_of(piece.custom);
    float shown = 1.0;
    if (kind == RESTING) {
        float height = 1.0 - squared(saturate(age / DROP_SECONDS));
        float landed = max(age - DROP_SECONDS, 0.0);
        float rocking = exp(-6.0 * landed) * sin(21.0 * landed);
        piece.position += vec3(0.0, 0.7, 1.4) * height;
        piece.angle = -0.4 * rocking;
        piece.stretch.y *= 1.0 + 0.35 * height - 0.25 * rocking;
        shown = step(0.0, age);
    } else if (kind == BLOWN) {
        shown = step(age, 0.0);
    }
    piece.custom.w = kind == GILDED ? step(0.0, age) : 0.0;
    piece.angle += 0.05 * sin(scene.phase * 150.0 + 0.6 * place.x);
    piece.position.z += heave(place);
    piece.stretch *= shown * in_view(place);
}
