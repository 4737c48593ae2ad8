// A fish circles its sprite's position, and darts from a wave. custom.xyz are the radius of its
// circuit, the angle at which it starts, and its laps in a period of the phase.
#define UNLABELLED
#define DEFORMS
#include "games/colorpop/place/reef.glsl"

void move(inout Piece piece) {
    float own = 37.0 * piece.custom.x, way = sign(piece.custom.z);
    float turn = piece.custom.y + piece.custom.z * scene.phase + 0.25 * sin(71.0 * scene.phase + own) / piece.custom.x;
    piece.position += piece.custom.x * vec3(sin(turn), 0.0, cos(turn));
    piece.position.y += (0.3 + 0.06 * piece.custom.x) * sin(2.0 * turn + 13.0 * scene.phase);
    piece.position += 1.6 * reef_swell(piece.position).outward * (1.0 + 0.6 * sin(own));
    piece.tilt.y = turn + 0.25 * TAU * (1.0 - way);
}

void deform(Piece piece, inout Vertex vertex) {
    float size = 2.0 * piece.half_size.x, aft = 0.5 - vertex.position.x / size;
    vertex.position.z += 0.13 * size * aft * aft * sin(900.0 * scene.phase - 4.0 * aft + 37.0 * piece.custom.x);
}
