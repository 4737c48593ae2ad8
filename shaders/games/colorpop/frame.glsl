// The tank's frame: brass with verdigris in its hollows, mother-of-pearl, and a marble stand.
#define UNLABELLED
#include "lib/grain.glsl"

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    vec3 at = surface.position;
    Grain fine = grain(at * (part == MARBLE ? 0.1 : 0.22), surface.normal);
    float aged = smoothstep(0.56, 0.72, fine.cloud + 0.07 * falloff(-2.0, 1.5, at.y));
    if (part == BRASS) {
        surface.albedo = mix(vec3(0.85, 0.47, 0.17) * (0.4 + 0.7 * fine.cloud), vec3(0.03, 0.14, 0.12), aged);
        surface.metal = 0.9 * (1.0 - aged);
        surface.roughness = 0.2 + 0.3 * fine.cloud + 0.4 * aged;
        // Blue water alone would turn it green; the jellies' light warms it.
        surface.emission = vec3(0.5, 0.24, 0.06) * (1.0 - aged) * fine.cloud * smoothstep(0.78, 1.0, dot(surface.normal, unit(local_view(surface) + vec3(-0.55, 0.1, 0.0))));
        bump(surface, 0.2 * vec3(fine.slope, 0.0));
    } else if (part == NACRE) {
        surface.albedo = 0.6 + 0.17 * cos(9.0 * fine.cloud + 6.0 * dot(local_view(surface), surface.normal) + vec3(0.0, 2.1, 4.2));
        surface.emission = surface.albedo * vec3(0.2, 0.11, 0.12);
        surface.coat = 1.0;
    } else {
        float vein = falloff(0.0, 0.012 + surface.pixel * 0.3, abs(fine.cloud - 0.47)), weed = aged * falloff(-2.1, -1.3, at.y);
        surface.albedo = mix(vec3(0.010, 0.020, 0.06) * (0.5 + 2.5 * fine.wall) + vein * vec3(0.10, 0.10, 0.11), vec3(0.03, 0.07, 0.04), weed);
        surface.roughness = 0.2 + 0.6 * weed;
    }
}
