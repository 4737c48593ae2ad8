// A number's slate bobs up as its key goes under.
#include "games/mines/board.glsl"

void move(inout Piece piece) {
    vec2 place = piece.position.xy;
    float age = age_of(piece.custom);
    if (kind_of(piece.custom) == SINKING) {
        age -= 0.4 * SINK_SECONDS;
        float left = 1.0 - pop(0.8 * age);
        piece.tilt.x = -0.3 * left;
        piece.position.z += 0.25 * max(-left, 0.0);
        piece.stretch.xy *= 1.0 - 0.4 * max(left, 0.0);
    }
    piece.glow += 1.5 * exp(-4.5 * max(age, 0.0)) * scene.flash;
    piece.custom.w = sweep_light(place);
    piece.position.z += heave(place) + 0.5 * ride(place).x;
    piece.stretch *= step(0.0, age) * in_view(place);
}
