// Fired clay under a thick glaze, which is mottled, crazed and not quite level.
#include "lib/grain.glsl"

const vec3 CLAY = vec3(0.62, 0.5, 0.42);

// `point` is on the brick, and `own` is a number that differs from brick to brick.
void glaze(inout Surface surface, vec2 point, vec2 own) {
    surface.roughness = 0.3;
    surface.specular = 0.3;
#if MESHES
    Grain run = grain(point * vec2(0.2, 0.15) + own), craze = grain(point * 0.5 + own);
    float hairline = falloff(0.0, 0.1, craze.wall) / (1.0 + 70.0 * surface.pixel);
    // Where the glaze lies thick, its colour deepens.
    vec3 deep = surface.albedo * sqrt(surface.albedo);
    surface.albedo = mix(0.85 * deep, 1.08 * surface.albedo, smoothstep(0.05, 0.65, run.cloud)) * (1.0 - 0.7 * hairline);
    surface.albedo *= 0.85 + 0.3 * craze.cloud;
    bump(surface, vec3(0.22 * run.slope + 0.08 * craze.slope, 0.0));
    surface.coat = 1.0;
#endif
}
