// Soft corals and seagrass lean with the surge.
#define UNLABELLED
#define DEFORMS
#include "games/colorpop/place/reef.glsl"

void move(inout Piece piece) {}

void deform(Piece piece, inout Vertex vertex) {
    int part = int(vertex.part);
    float softness = part == TENTACLE || part == GRASS ? 0.2 : part == FAN ? 0.12 : 0.0;
    vec3 flutter = part == FAN ? vec3(0.0) : 0.35 * sin(170.0 * scene.phase + 3.0 * vertex.position.zxy);
    vertex.position += softness * squared(vertex.uv.y) * (surge(vertex.position) + flutter);
}
