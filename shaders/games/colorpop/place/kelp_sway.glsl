// A stalk snakes in the surge, and grows with the level. custom.x is its own number from 0 to 1.
#define UNLABELLED
#define DEFORMS
#include "games/colorpop/place/reef.glsl"

void move(inout Piece piece) { piece.stretch.y *= 0.85 + 0.25 * scene.growth; }

void deform(Piece piece, inout Vertex vertex) {
    float height = vertex.position.y / (2.0 * piece.half_size.y), own = TAU * piece.custom.x;
    float blade = int(vertex.part + 0.5) == FIN ? squared(vertex.uv.y) : 0.0;
    vertex.position.xz = rotation(own) * vertex.position.xz;
    vertex.normal.xz = rotation(own) * vertex.normal.xz;
    vertex.position += 0.55 * (height + blade) * surge(piece.position + vertex.position);
    vertex.position.x += height * (2.2 * height + 0.5 * sin(5.0 * height + own - 47.0 * scene.phase)) + 0.6 * blade;
}
