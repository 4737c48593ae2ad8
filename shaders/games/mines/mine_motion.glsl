// After a loss a mine bobs up white hot, and cools. After a win it is a rocket: its sprite is
// where it bursts, its tint the way there from its tile, and its glow the seconds that this takes.
#include "games/mines/board.glsl"

void move(inout Piece piece) {
    vec2 place = piece.position.xy;
    float age = age_of(piece.custom), out_for = max(age, 0.0), cooling = exp(-5.0 * out_for);
    vec3 swell = ride(place);
    piece.angle += place.x + 2.0 * place.y;
    if (kind_of(piece.custom) == GILDED) {
        float burnt = saturate(age / piece.glow);
        place -= piece.tint.xy;
        piece.position -= piece.tint * squared(1.0 - burnt);
        piece.angle += 6.0 * out_for;
        piece.tilt.x = 0.5 * burnt;
        piece.glow = (0.3 + 3.0 * squared(burnt * burnt)) * scene.flash;
        piece.stretch *= step(burnt, 0.999);
    } else {
        piece.angle += 2.0 * cooling;
        piece.tilt += 5.0 * swell.zy;
        piece.position.z += heave(place) + 2.0 * swell.x + 0.5 * cooling;
        piece.glow = 4.5 * cooling * scene.flash;
    }
    piece.stretch *= pop(age + 0.03) * step(0.0, age) * in_view(place);
}
