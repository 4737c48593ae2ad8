// Wet paint, dark glass and lamps.
#define UNLABELLED
#define DISTANT

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    float shown = mix(0.06, 1.0, clear_of_court(surface.position));
    if (part == TRAILER) surface.albedo = mix(vec3(0.3), surface.albedo, step(abs(surface.local.y - 1.5), 0.3)) * (0.9 + 0.1 * wave(14.0 * surface.local.z));
    if (part == WINDOW || part == TYRE) surface.albedo = vec3(0.006);
    if (part == HEADLIGHT) surface.emission = vec3(6.0, 5.0, 3.6) * shown;
    if (part == TAILLIGHT) surface.emission = vec3(5.0, 0.12, 0.08) * shown;
    surface.albedo *= 0.25 + 0.3 * shown;
    surface.roughness = part == TYRE ? 0.8 : 0.25;
}
