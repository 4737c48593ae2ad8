// Veined pads, and petals that pale toward a glowing heart.
#define UNLABELLED
#define DISTANT

void paint(inout Surface surface) {
    if (int(surface.part + 0.5) == FOLIAGE) {
        float vein = smoothstep(0.75, 1.0, wave(surface.uv.x * TAU * 15.0)) / (1.0 + 30.0 * surface.pixel);
        surface.albedo = vec3(0.016, 0.055, 0.035) * (0.7 + 0.7 * surface.uv.y + 0.8 * vein);
        surface.roughness = 0.4;
    } else {
        surface.albedo = mix(vec3(0.8, 0.62, 0.5), surface.albedo, surface.uv.y);
        surface.emission = surface.albedo * mix(vec3(1.3, 0.8, 0.3), vec3(0.12), sqrt(saturate(surface.uv.y))) * surface.glow;
        surface.albedo *= 0.55;
        surface.translucency = 0.5;
        surface.roughness = 0.6;
    }
}
