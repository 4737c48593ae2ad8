// Firs and turf low down, then bare rock, then snow wherever it can lie.
#define UNLABELLED
#define DISTANT
#include "games/bricks/place/blast.glsl"

const float TREE_LINE = 45.0, SNOW_LINE = 78.0;

void paint(inout Surface surface) {
    vec3 at = surface.position;
    // Gullies run down the slopes, so the grain is drawn out in height.
    Grain crags = grain(vec2(at.x + 0.4 * at.z, 0.5 * at.y + 0.25 * at.z) * 0.0016);
    Grain close = grain(at.xz * 0.035 + 0.02 * at.y);
    float high = smoothstep(0.3 * TREE_LINE, 1.3 * TREE_LINE, at.y + 60.0 * (crags.cloud - 0.5));
    bump(surface, mix(1.2 * close.slope.xyy, 1.7 * crags.slope.xyy, high) * vec3(1.0, 0.0, 1.0));
    float snow = smoothstep(0.0, 14.0, at.y - SNOW_LINE + 130.0 * (crags.cloud - 0.5) + 90.0 * (surface.normal.y - 0.8));
    vec3 turf = vec3(0.020, 0.042, 0.030) * (0.2 + 1.6 * close.cloud), rock = vec3(0.07, 0.07, 0.09) * (0.5 + 1.6 * crags.wall);
    surface.albedo = mix(mix(turf, rock, high), vec3(0.5, 0.52, 0.56), snow);
    if (int(surface.part + 0.5) == NEEDLES) surface.albedo = vec3(0.03, 0.075, 0.05) * (0.3 + 1.4 * close.cloud) * surface.occlusion;
    surface.roughness = 0.9;
    surface.specular = 0.1;
    surface.emission = (0.6 * surface.albedo + 0.025) * blast_light(at, surface.normal);
}
