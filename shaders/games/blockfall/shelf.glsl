// A tablet of dark polished stone in a brass rim, on which the held and the coming pieces lie.
#define UNLABELLED
#include "lib/grain.glsl"

const vec3 BRASS = vec3(0.8, 0.5, 0.19);

void paint(inout Surface surface) {
    Grain fine = grain(surface.position.xy * 0.07);
    float inside = -rounded_box(surface.local.xy, surface.half_size.xy, 0.3);
    // An engraved line, which steps in round each corner.
    vec2 from_corner = surface.half_size.xy - abs(surface.local.xy);
    float line = filament(surface, min(inside - 0.16, length(from_corner) - 0.5), 0.012);
    float brass = max(coverage(surface, inside - 0.07), 0.6 * line), vein = falloff(0.0, 0.02, abs(fine.cloud - 0.5));
    surface.albedo = mix(surface.albedo * (0.4 + 1.4 * fine.cloud + 0.9 * vein), BRASS * (0.3 + fine.cloud), brass);
    surface.metal = 0.5 * brass;
    surface.specular = 0.4;
    surface.emission = 0.12 * surface.albedo;
}
