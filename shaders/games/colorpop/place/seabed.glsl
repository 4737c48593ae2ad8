// Rippled sand, and pitted rock that is crusted with algae and sponge.
#define UNLABELLED
#include "games/colorpop/place/reef.glsl"

const float RIPPLES_PER_UNIT = 1.15;

void paint(inout Surface surface) {
    vec3 at = surface.position;
    Grain broad = grain(at * 0.045, surface.normal), fine = grain(at * 0.19, surface.normal);
    float sparkle;
    if (int(surface.part + 0.5) == SAND) {
        float ripple = wave(TAU * RIPPLES_PER_UNIT * (at.z + 0.45 * at.x) + 13.0 * broad.cloud + 7.0 * broad.slope.x) / (1.0 + 9.0 * surface.pixel);
        surface.albedo = vec3(0.13, 0.235, 0.27) * (0.7 + 0.3 * fine.cloud + 0.3 * broad.cloud);
        bump(surface, vec3(0.2 * ripple, 0.0, 0.45 * ripple) + 0.3 * vec3(fine.slope.x, 0.0, fine.slope.y));
        sparkle = smoothstep(0.5, 0.7, fine.wall) * 0.35;
    } else {
        vec3 crust = mix(vec3(0.38, 0.08, 0.19), vec3(0.27, 0.21, 0.07), smoothstep(0.42, 0.58, broad.cloud));
        float crusted = smoothstep(0.47, 0.56, fine.cloud + 0.15 * surface.normal.y - 0.04);
        surface.albedo = mix(vec3(0.17, 0.15, 0.2), crust, crusted) * (0.5 + 1.7 * fine.wall) * (0.3 + 0.7 * surface.occlusion);
        surface.albedo *= mix(0.15, 1.0, falloff(25.0, 65.0, length(at.xz)));  // far ones stand out as shadows
        bump(surface, 1.5 * vec3(broad.slope, broad.slope.x - broad.slope.y) + 1.6 * vec3(fine.slope, fine.slope.y - fine.slope.x));
        sparkle = smoothstep(0.52, 0.66, fine.wall) * crusted;
    }
    // The corals' glow spills on it, and plankton flares where a wave passes.
    vec3 spill = woken(at, 0.6) * living_light(saturate(1.6 * broad.cloud - 0.25)), passing = reef_swell(at).light;
    surface.albedo *= through_water(at);
    surface.albedo *= 0.4 + 0.6 * daylight();
    surface.emission = (0.5 * spill + 0.9 * passing) * luminance(surface.albedo) + sparkle * (0.6 * spill + 1.2 * passing);
    surface.roughness = 0.85;
    surface.specular = 0.15;
}
