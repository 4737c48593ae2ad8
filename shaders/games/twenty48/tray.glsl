// The tray's bed: lacquered rosewood, parted by brass, with a flower of shell under each cell.
#define UNLABELLED
#include "lib/grain.glsl"

const float SOCKET_HALF = 0.445, SOCKET_RADIUS = 0.15, SOCKET_WALL = 0.035;
const float WIRE = 0.007;
const vec3 BRASS = vec3(0.95, 0.62, 0.26);

// Four petals and a ring, as a distance.
float flower(vec2 point) {
    vec2 folded = abs(point);
    folded = folded.x > folded.y ? folded : folded.yx;
    float petal = length(folded - vec2(0.095, -0.075)) - 0.105;
    return min(petal, abs(length(point) - 0.215) - 0.003);
}

void paint(inout Surface surface) {
    float cells = surface.custom.x;
    vec2 grid = surface.local.xy + 0.5 * cells, cell = clamp(floor(grid), 0.0, cells - 1.0), within = grid - cell - 0.5;
    float outside = rounded_box(within, vec2(SOCKET_HALF), SOCKET_RADIUS);

    // The back is one panel, with a single great flower.
    bool is_back = surface.face < 0.0;
    outside = is_back ? rounded_box(surface.local.xy, vec2(0.45 * cells), 0.3) : outside;
    within = is_back ? 0.55 * surface.local.xy / cells : within;
    float socket = is_back ? 0.0 : coverage(surface, outside);

    // The veneer's grain turns from cell to cell, as in parquet.
    vec2 along = mod(cell.x + cell.y, 2.0) * socket > 0.5 ? surface.local.yx : surface.local.xy;
    float figure = grain(along * vec2(0.035, 0.55) + 0.31 * socket * cell).cloud;
    surface.albedo *= (0.25 + 1.5 * figure) * mix(1.0, 0.55, socket);
    surface.roughness = 0.5;
    surface.specular = 0.25;
    surface.coat = 0.5;

    // The wall rolls over at its lip: a sharp one would break its highlight into dashes.
    float wall = falloff(0.0, SOCKET_WALL, abs(outside + 0.8 * SOCKET_WALL));
    bump(surface, vec3(sign(within) * max(abs(within) - SOCKET_HALF + SOCKET_RADIUS, 0.0) * wall * 3.0, 0.0));
    surface.occlusion *= 1.0 - 0.5 * socket * smoothstep(-0.16, 0.0, outside);

    Grain shell = grain(surface.local.xy * 0.35);
    vec3 nacre = 0.07 + 0.035 * cos(14.0 * shell.cloud + 5.0 * local_view(surface).z + vec3(0.0, 2.1, 4.2));
    surface.albedo = mix(surface.albedo, nacre, coverage(surface, flower(within)));

    vec2 corner = 0.5 - abs(within);
    float brass = coverage(surface, min(abs(outside - 0.008) - WIRE, abs(corner.x) + abs(corner.y) - 0.06));
    surface.albedo = mix(surface.albedo, BRASS * 0.55, brass);
    surface.metal = 0.6 * brass;
    // No light reaches the back, so its inlay has a little of its own.
    surface.emission = is_back ? surface.albedo * 0.3 + BRASS * 0.3 * coverage(surface, abs(flower(within)) * cells - 0.012) : vec3(0.0);
}
