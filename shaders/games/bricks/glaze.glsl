// Fired clay under a thick glaze, which is mottled, crazed and not quite level.
#include "lib/grain.glsl"

const vec3 CLAY = vec3(0.62, 0.5, 0.42);

// `point` is on the brick, and `own` is a number that differs from brick to brick.
void glaze(inout Surface surface, vec2 point, vec2 own) {
    surface.roughness = 0.3;
    surface.specular = 0.3;
#if MESHES
    Grain run = grain(point * vec2(0.11, 0.08) + own), craze = grain(point * 0.62 + own);
    float hairline = falloff(0.0, 0.06, craze.wall) / (1.0 + 90.0 * surface.pixel);
    surface.albedo *= (0.55 + 0.9 * run.cloud) * (1.0 - 0.6 * hairline);
    bump(surface, vec3(0.3 * run.slope + 0.04 * craze.slope, 0.0));
    surface.coat = 1.0;
#endif
}
