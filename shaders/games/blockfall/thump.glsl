// The whole well gives under a hard drop.
uniform float thump;

void move(inout Piece piece) { piece.position.y += thump; }
