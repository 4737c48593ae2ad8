// The second half of a flip: the number's plate comes round as its key goes.
#include "games/mines/board.glsl"

void move(inout Piece piece) {
    vec2 place = piece.position.xy;
    float age = age_of(piece.custom);
    if (kind_of(piece.custom) == FLIPPING) {
        age -= HALF_FLIP_SECONDS;
        float left = 1.0 - pop(0.8 * age);
        piece.tilt.x = 0.25 * TAU * left;
        piece.position.z += 0.5 * abs(left);
        // A zero's plate melts into the floor.
        piece.stretch *= 1.0 - piece.custom.z * smoothstep(0.1, 0.5, age);
    }
    piece.glow += 2.6 * exp(-4.5 * max(age, 0.0)) * scene.flash;
    piece.custom.w = sweep_light(place);
    piece.position.z += heave(place);
    piece.stretch *= step(0.0, age) * in_view(place);
}
