// Firs and turf low down, then bare rock, then snow wherever it can lie.
#define UNLABELLED
#define DISTANT

const float TREE_LINE = 40.0, SNOW_LINE = 62.0;
const vec3 RAKING = vec3(-0.86, 0.45, 0.24);  // the moon is behind the eye, which would flatten the peaks

void paint(inout Surface surface) {
    vec3 at = surface.position;
    // Ridges and gullies run down the slopes, so the grain is drawn out in height.
    vec3 face = at * vec3(1.0, 0.6, 1.0) * 0.0017, upright = unit(surface.normal * vec3(1.0, 0.3, 1.0));
    vec3 level = unit(cross(surface.normal, vec3(0.0, 1.0, 0.01)));
    Grain ribs = grain(face, upright), close = grain(at.xz * 0.035 + 0.02 * at.y);
    float high = smoothstep(0.3 * TREE_LINE, 1.3 * TREE_LINE, at.y + 60.0 * (ribs.cloud - 0.5));
    vec3 relief = level * 9.0 * (grain(face + 0.005 * level, upright).cloud - ribs.cloud) + 1.2 * ribs.slope.xyy;
    bump(surface, mix(1.2 * close.slope.xyy, relief, high));
    float snow = smoothstep(0.0, 25.0, at.y - SNOW_LINE + 230.0 * (ribs.cloud - 0.5) + 110.0 * (surface.normal.y - 0.75));
    vec3 turf = vec3(0.020, 0.042, 0.034) * (0.2 + 1.6 * close.cloud), rock = vec3(0.075, 0.08, 0.10) * (0.3 + 1.4 * ribs.cloud);
    surface.albedo = mix(turf, mix(rock, vec3(0.4, 0.45, 0.48), snow), high);
    surface.albedo *= mix(1.0, 0.22 + 1.2 * smoothstep(0.15, 0.85, dot(surface.normal, RAKING)), high);
    if (int(surface.part + 0.5) == NEEDLES) surface.albedo = vec3(0.04, 0.10, 0.075) * (0.3 + 1.4 * close.cloud) * squared(surface.occlusion);
    surface.roughness = 0.9;
    surface.specular = 0.1;
    surface.emission = (0.7 * luminance(surface.albedo) + 0.002) * blast_light(at, surface.normal);
}
