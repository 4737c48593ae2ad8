// All that is built or grows, by its part: stone, lacquer, brass, roofs, lit paper and plants.
#define UNLABELLED
#include "games/twenty48/place/lake.glsl"

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    vec3 at = surface.position;
    Grain fine = grain(at * (part == FOLIAGE ? 0.09 : 0.16), surface.normal);
    vec3 rough = vec3(fine.slope, fine.slope.x - fine.slope.y);
    surface.roughness = 0.75;
    if (part == STONE || part == ROCK) {
        float wet = falloff(0.1, 0.5, at.y + fine.cloud - 0.5);
        float moss = smoothstep(0.45, 0.75, fine.cloud + (part == ROCK ? 0.3 * surface.normal.y - 0.1 : -0.3 * at.y));
        surface.albedo = mix(vec3(0.115, 0.11, 0.14) * (0.3 + 1.4 * fine.cloud), vec3(0.03, 0.06, 0.025), moss) * (1.0 - 0.6 * wet);
        surface.roughness -= 0.5 * wet;
        bump(surface, rough * (part == ROCK ? 1.3 : 0.3));
    } else if (part == SLATE) {
        // Rings of dark flags, with brass let into their joints.
        float radius = length(at.xz), ring = floor(radius / 1.5), turn = angle_of(at.xz) / TAU * 8.0 * (ring + 1.0) + 0.5;
        float joint = min(abs(fract(radius / 1.5 + 0.5) - 0.5) * 1.5, abs(fract(turn + 0.5) - 0.5) * radius * TAU / (8.0 * ring + 8.0));
        float brass = coverage(surface, joint - 0.018), own = random3(vec2(turn, ring), 1).x;
        surface.albedo = mix(vec3(0.032, 0.034, 0.05) * (0.3 + 0.6 * own + fine.cloud), vec3(0.6, 0.36, 0.13), brass);
        surface.metal = 0.7 * brass;
        surface.roughness = 0.2 + 0.45 * fine.cloud;
        bump(surface, 0.1 * rough);
    } else if (part == LACQUER) {
        surface.albedo = vec3(0.26, 0.022, 0.016) * (0.55 + 0.9 * fine.cloud);
        surface.coat = 1.0;
    } else if (part == BRASS) {
        surface.albedo = vec3(0.9, 0.58, 0.22) * (0.6 + 0.7 * fine.cloud);
        surface.metal = 1.0;
        surface.roughness = 0.1 + 0.5 * fine.cloud;
    } else if (part == ROOF) {
        float rib = wave(surface.uv.x * TAU * 72.0) / (1.0 + 8.0 * surface.pixel);
        surface.albedo = vec3(0.022, 0.045, 0.06) * (1.0 + 0.6 * rib);
        surface.roughness = 0.4;
    } else if (part == PAPER) {
        vec2 pane = abs(fract(surface.uv * vec2(24.0, 3.0)) - 0.5);
        float lattice = smoothstep(0.34, 0.46, max(pane.x, pane.y));
        surface.albedo = vec3(0.05, 0.02, 0.01);
        surface.emission = (LANTERN_LIGHT * (1.3 + scene.growth) + 3.0 * lake_swell(at).light) * (1.0 - 0.85 * lattice);
    } else if (part == FOLIAGE) {
        surface.albedo = vec3(0.022, 0.06, 0.035) * (0.3 + 3.0 * fine.wall);
        bump(surface, 2.5 * rough);
    } else {
        surface.albedo = vec3(0.05, 0.03, 0.025) * (0.4 + 2.0 * fine.wall);
    }
}
