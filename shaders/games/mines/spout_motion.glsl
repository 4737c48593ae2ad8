// A mine throws up a spout, which spreads as it falls back. A taller one lasts longer.
#include "games/mines/board.glsl"

const float SECONDS_PER_ROOT_HEIGHT = 0.72;

void move(inout Piece piece) {
    float spent = saturate(age_of(piece.custom) / (SECONDS_PER_ROOT_HEIGHT * sqrt(2.0 * piece.half_size.z)));
    float rising = 1.0 - squared(squared(1.0 - spent));
    piece.custom.w = spent;
    piece.stretch *= vec3(vec2(0.45 + 0.85 * sqrt(spent)), 1.15 * rising * (1.0 - spent * spent * spent));
    piece.stretch *= step(abs(spent - 0.5), 0.499) * in_view(piece.position.xy);
}
