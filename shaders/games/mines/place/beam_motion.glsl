// The lighthouse's two beams go round.

void move(inout Piece piece) {
    piece.position = lighthouse();
    piece.tilt.y = beam_angle();
}
