// Spreads a glow's lines and points toward the eye. What would be thinner than a pixel is widened
// and dimmed to match. It leaves its strength in the occlusion.
#define DEFORMS

const float LEAST_STREAK_PIXELS = 1.3, LEAST_GLARE_PIXELS = 4.5;

void move(inout Piece piece) {}

void deform(Piece piece, inout Vertex vertex) {
    int part = int(vertex.part + 0.5);
    vec3 ray = vertex.position - eye.position;
    float pixel = 2.0 * length(ray) * length(eye.rays[1]) * eye.pixel.y;
    float radius = max(vertex.occlusion, pixel * (part == GLARE ? LEAST_GLARE_PIXELS : LEAST_STREAK_PIXELS));
    vec3 across = unit(cross(ray, part == STREAK ? vertex.normal : vec3(0.0, 1.0, 0.0)));
    vertex.position += radius * across * vertex.uv.x;
    if (part == GLARE) vertex.position += radius * unit(cross(across, ray)) * vertex.uv.y - 0.6 * unit(ray);
    vertex.occlusion = sqrt(vertex.occlusion / radius);
}
