// A mine springs out of its shattered key, white hot, and cools as it turns.
#include "games/mines/board.glsl"

void move(inout Piece piece) {
    vec2 place = piece.position.xy;
    float age = age_of(piece.custom), cooling = exp(-5.0 * max(age, 0.0));
    piece.angle += 2.0 * cooling + scene.phase * 20.0 + place.x + 2.0 * place.y;
    piece.position.z += heave(place) + 0.5 * cooling;
    piece.glow = 4.5 * cooling * scene.flash;
    piece.stretch *= pop(age + 0.03) * step(0.0, age) * in_view(place);
}
