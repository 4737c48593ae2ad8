// Limestone, streaked where it is steep and wooded where it is not.
#define UNLABELLED
#define DISTANT

void paint(inout Surface surface) {
    vec3 at = surface.position;
    Grain streaks = grain(vec2(at.x + at.z, 0.3 * at.y) * 0.006), trees = grain(vec2(at.x - at.z, 1.4 * at.y) * 0.011);
    float wooded = smoothstep(0.0, 0.2, surface.normal.y + trees.cloud + 0.6 * streaks.cloud - 0.95);
    surface.albedo *= mix(vec3(0.6 + 2.4 * (streaks.cloud - 0.5)), vec3(0.16, 0.34, 0.2) * (0.5 + 1.6 * trees.wall), wooded);
    bump(surface, 1.6 * vec3(streaks.slope.x, trees.slope.y, streaks.slope.y));
    surface.roughness = 0.9;
    surface.specular = 0.2;
}
