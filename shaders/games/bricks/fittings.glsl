// The frame, the paddle and the capsules, by their parts. custom.x lights the enamel from within.
#include "lib/grain.glsl"

const vec3 BUMPER_COLOR = vec3(0.9, 0.05, 0.4);

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    float wear = MESHES == 1 ? grain(surface.local.xy * 0.4 + 0.3 * surface.local.z).cloud : 0.5;
    if (part == NEON) {
        float chase = 0.75 + 0.25 * wave(0.9 * (abs(surface.local.x) - surface.local.y) - scene.phase * 240.0);
        vec3 gas = mix(to_light(board.accent), to_light(board.excitement_color), 0.6 * board.excitement);
        surface.albedo = vec3(0.02);
        surface.emission = gas * surface.glow * chase * (0.6 + 1.2 * squared(surface.face)) * (1.0 + board.excitement);
    } else if (part == ENAMEL || part == BUMPER) {
        if (part == BUMPER) surface.albedo = BUMPER_COLOR;
        surface.emission = surface.albedo * (part == BUMPER ? 0.55 : surface.custom.x) * (0.3 + squared(surface.face));
        surface.albedo *= (0.45 + 0.3 * wear) * (1.0 - 0.6 * surface.custom.x);
        surface.coat = 1.0;
    } else {
        surface.albedo = (part == CHROME ? vec3(0.42, 0.47, 0.6) : vec3(0.04, 0.05, 0.09)) * (0.55 + 0.9 * wear);
        surface.albedo *= MESHES == 1 ? 1.0 : 0.45;  // the low tier lights metal as if it were paint
        surface.metal = 0.7;
        surface.highlight = part == CHROME ? 1.0 : 0.1;
        surface.roughness = 0.15 + 0.45 * wear;
        surface.emission = 0.1 * surface.albedo * to_light(board.accent) * surface.glow;
    }
}
