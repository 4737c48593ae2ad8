// Firs and turf low down, then bare rock, then snow wherever it can lie.
#define UNLABELLED
#define DISTANT
#include "games/bricks/place/blast.glsl"

const float TREE_LINE = 40.0, SNOW_LINE = 62.0;
const vec3 RAKING = vec3(-0.86, 0.45, 0.24);  // the moon is behind the eye, which would flatten the peaks

void paint(inout Surface surface) {
    vec3 at = surface.position;
    // Ridges and gullies run down the slopes, so the grain is drawn out in height.
    vec2 face = vec2(at.x + 0.35 * at.z, 0.45 * at.y + 0.2 * at.z) * 0.0011;
    Grain crags = grain(face), close = grain(at.xz * 0.035 + 0.02 * at.y);
    Grain ribs = grain(2.3 * face + 0.12 * crags.cloud), beside_ribs = grain(2.3 * face + 0.12 * crags.cloud + vec2(0.004, 0.0));
    float high = smoothstep(0.3 * TREE_LINE, 1.3 * TREE_LINE, at.y + 60.0 * (crags.cloud - 0.5));
    vec2 relief = 1.6 * crags.slope + vec2(9.0 * (beside_ribs.cloud - ribs.cloud), ribs.slope.y);
    bump(surface, mix(1.2 * close.slope, relief, high).xyy * vec3(1.0, 0.0, 1.0));
    float snow = smoothstep(0.0, 25.0, at.y - SNOW_LINE + 230.0 * (ribs.cloud - 0.5) + 110.0 * (surface.normal.y - 0.75));
    vec3 turf = vec3(0.020, 0.042, 0.034) * (0.2 + 1.6 * close.cloud), rock = vec3(0.075, 0.08, 0.10) * (0.3 + 1.4 * ribs.cloud);
    surface.albedo = mix(turf, mix(rock, vec3(0.5, 0.56, 0.6), snow), high);
    surface.albedo *= mix(1.0, 0.22 + 1.2 * smoothstep(0.15, 0.85, dot(surface.normal, RAKING)), high);
    if (int(surface.part + 0.5) == NEEDLES) surface.albedo = vec3(0.04, 0.10, 0.075) * (0.3 + 1.4 * close.cloud) * squared(surface.occlusion);
    surface.roughness = 0.9;
    surface.specular = 0.1;
    surface.emission = (0.7 * luminance(surface.albedo) + 0.015) * blast_light(at, surface.normal);
}
