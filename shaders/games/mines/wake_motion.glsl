// A wake spreads from where a tile went under.
#include "games/mines/board.glsl"

const float WAKE_SECONDS = 1.1;

void move(inout Piece piece) {
    float spent = (age_of(piece.custom) - 0.4 * SINK_SECONDS) / WAKE_SECONDS;
    piece.custom.w = saturate(spent);
    piece.stretch *= step(abs(spent - 0.5), 0.5) * (1.0 - 0.6 * squared(1.0 - spent)) * in_view(piece.position.xy);
}
