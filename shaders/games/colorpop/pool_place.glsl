// Lays a jelly's sheet on the glass behind it, away from the key light.
void move(inout Piece piece) {
    piece.position += vec3(0.07, -0.13, -0.13);
    piece.half_size.xy *= 1.15;
}
