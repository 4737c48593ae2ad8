// The walls of the tank that are toward the eye. They show only by their sheen and at a slant.
#define UNLABELLED
#define DISTANT

const vec3 SEA_GLASS = vec3(0.25, 0.8, 0.9);

void paint(inout Surface surface) {
    vec2 at = surface.position.xy;
    float grazing = 1.0 - abs(dot(local_view(surface), surface.normal));
    float sheen = smoothstep(0.55, 1.0, wave(0.8 * at.x + 0.45 * at.y + 0.2 * (board.eye.x + board.eye.y)));
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
    surface.roughness = 0.08;
    surface.specular = 0.25;
    surface.emission = SEA_GLASS * (0.005 * sheen + 0.07 * squared(squared(grazing)));
}
