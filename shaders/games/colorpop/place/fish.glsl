// A dark back, a bright flank and an eye; and with custom.w, white bars.
#define UNLABELLED
#define DISTANT
#include "games/colorpop/place/reef.glsl"

void paint(inout Surface surface) {
    vec2 side = surface.local.xy / (2.0 * surface.half_size.xy);
    float bar = wave(19.0 * side.x + 3.0) * surface.custom.w;
    surface.albedo = mix(surface.albedo * falloff(0.1, 0.35, bar), vec3(0.9), smoothstep(0.55, 0.7, bar));
    surface.albedo *= (0.62 - 1.7 * side.y) * smoothstep(0.02, 0.035, distance(side, vec2(0.35, 0.035))) * through_water(surface.position);
    surface.translucency = 0.4;
    surface.metal = 0.25;
    vec3 glow = woken(surface.position, 0.5) * living_light(0.55) + reef_swell(surface.position).light;
    surface.emission = 0.12 * surface.albedo + 1.2 * glow * falloff(0.0, 0.07, abs(side.y));
}
