// The rings of glowing plankton where a tile went under. custom.w is the share of their life that is spent.
#define UNLABELLED
#define UNLIT

void paint(inout Surface surface) {
    float spent = surface.custom.w, radius = length(surface.local.xy / surface.half_size.xy);
    float rings = squared(saturate(1.0 - abs(radius - 0.88) * 9.0)) + 0.5 * squared(saturate(1.0 - abs(radius - 0.6) * 9.0));
    float afterglow = 0.12 * falloff(0.0, 0.7, radius) * squared(1.0 - spent);
    surface.emission = surface.albedo * (0.3 * rings + afterglow) * squared(1.0 - spent) * (0.3 + 0.7 * scene.flash);
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
