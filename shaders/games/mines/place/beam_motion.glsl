// The lighthouse's beams go round. custom.x is 1 for what slides with the moorings, and custom.y
// for what is the lighthouse's.
#include "games/mines/place/harbour.glsl"

void move(inout Piece piece) {
    piece.position.x += piece.custom.x * sign(piece.position.x) * slide();
    piece.tilt.y = beam_angle();
    piece.color.rgb = mix(piece.color.rgb, sqrt(beam_color()), piece.custom.y);
}
