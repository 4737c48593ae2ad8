void move(inout Piece piece) {}
