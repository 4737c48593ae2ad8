// Only a paddle's barrels lengthen: its core and its tips keep their shape.
#define DEFORMS

const float BARREL_FROM = 0.6, SHORTEST_BARRELS = 0.85;  // on the model; a shorter paddle is squeezed whole

void move(inout Piece piece) {}

void deform(Piece piece, inout Vertex vertex) {
    float scale = 2.0 * piece.half_size.x / MODEL_LENGTH, squeeze = min(scale / SHORTEST_BARRELS, 1.0);
    float x = vertex.position.x / scale;
    vertex.position.x = x * squeeze + sign(x) * step(BARREL_FROM, abs(x)) * 0.5 * MODEL_LENGTH * (scale - squeeze);
    vertex.normal = unit(vertex.normal * vec3(scale / squeeze, 1.0, 1.0));
}
