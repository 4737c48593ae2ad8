// Crowns of candles and windows rise and sink a little. What lies on the floor keeps still.
#define DEFORMS

void move(inout Piece piece) {}

void deform(Piece piece, inout Vertex vertex) {
    float afloat = int(vertex.part + 0.5) == CRYSTAL ? 0.0 : 0.45;
    vertex.position.y += afloat * sin(60.0 * scene.phase + dot(vertex.position.xz, vec2(0.035, 0.027)));
    // Crystals grow with the level.
    vertex.position.y *= afloat > 0.0 ? 1.0 : 0.7 + 0.6 * scene.growth;
}
