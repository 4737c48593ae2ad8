// The tray, with a socket sunk under each cell and a line of light set into its rim.
#define UNLABELLED

const float SOCKET_HALF = 0.44, SOCKET_RADIUS = 0.15, SOCKET_WALL = 0.035;

void paint(inout Surface surface) {
    float cells = surface.custom.x;
    vec2 grid = surface.local.xy + 0.5 * cells;
    vec2 within = grid - clamp(floor(grid), 0.0, cells - 1.0) - 0.5;
    float outside = rounded_box(within, vec2(SOCKET_HALF), SOCKET_RADIUS);
    float socket = coverage(surface, outside);

    // The wall rolls over at its lip: a sharp one would break its highlight into dashes.
    float wall = falloff(0.0, SOCKET_WALL, abs(outside + 0.3 * SOCKET_WALL));
    vec2 outward = sign(within) * max(abs(within) - SOCKET_HALF + SOCKET_RADIUS, 0.0);
    surface.normal = normalize(surface.normal - vec3(outward * wall * 2.4, 0.0));
    float shaded = rounded_box(within + vec2(-0.04, 0.07), vec2(SOCKET_HALF), SOCKET_RADIUS);
    surface.albedo *= mix(1.0, 0.28 + 0.3 * falloff(-0.16, 0.04, shaded), socket);
    surface.gloss = mix(0.14, 0.1, socket) + 0.28 * (1.0 - surface.face);

    float rim = rounded_box(surface.local.xy, surface.half_size.xy - 0.075, 0.22);
    float line = filament(surface, rim, 0.008);
    float travel = 0.5 + 0.5 * wave(scene.phase * 60.0 + (surface.local.x + surface.local.y) * 3.0 / cells);
    vec3 neon = mix(to_light(board.accent), to_light(board.excitement_color), board.excitement);
    surface.emission = neon * line * (0.45 + 1.5 * travel * travel + 3.0 * board.excitement);
}
