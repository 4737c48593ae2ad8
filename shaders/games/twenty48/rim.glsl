// The tray's moulding: black lacquer with gold dust, brass beads, and a line of light let into it.
#define UNLABELLED
#include "lib/grain.glsl"

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    vec2 across = surface.local.xy / surface.half_size.xy;
    Grain fine = grain(across * 1.6);
    if (part == BRASS) {
        surface.albedo = vec3(0.95, 0.62, 0.26) * (0.6 + 0.6 * fine.cloud);
        surface.metal = 0.85;
        surface.roughness = 0.12 + 0.45 * fine.cloud;
    } else if (part == PAPER) {
        float travel = 0.5 + 0.5 * wave(scene.phase * 60.0 + 2.0 * (across.x + across.y));
        vec3 light = mix(to_light(board.accent), to_light(board.excitement_color), board.excitement);
        surface.albedo = vec3(0.02);
        surface.emission = light * (0.35 + 0.9 * travel * travel + 2.5 * board.excitement);
    } else {
        float dust = smoothstep(0.62, 0.75, grain(across * 9.0).wall + 0.5 * (fine.cloud - 0.5));
        surface.albedo = mix(vec3(0.035, 0.008, 0.010), vec3(0.9, 0.55, 0.2), dust);
        surface.metal = dust;
        surface.coat = 1.0;
        surface.highlight = 0.3;
    }
}
