// Places a vertex of the rounded box. Corners keep their radius whatever the solid's size.
#include "lib/solid_vertex.glsl"

in vec3 in_corner;  // which corner of the box, as signs
in vec4 in_round;   // outward direction in the plane; how far out and up the bevel, as its shares

void place_vertex(int vertex) {
    Piece piece = this_piece();
    move(piece);
    vec3 local = vec3(
        in_corner.xy * (piece.half_size.xy - piece.radius)
            + in_round.xy * (piece.radius - piece.bevel * (1.0 - in_round.z)),
        in_corner.z * (piece.half_size.z - piece.bevel) + piece.bevel * in_round.w);
    emit_solid(piece, orientation(piece), local, in_corner.z);
}
