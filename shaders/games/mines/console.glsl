// The console: a dark frame with a line of light, around a pool whose floor shows the caustics.
#define UNLABELLED
#define MATT
#include "games/mines/board.glsl"
#include "games/mines/water.glsl"

// A bar of light beside the pool, which says what part of the board is in view along one axis.
float scroll_bar(Surface surface, float along, float across, float center, float half_view, float side) {
    float shown = 2.0 * half_view / side, unit = surface.custom.x;
    float off = abs(along - center - center * shown);
    float outside = length(vec2(max(off - half_view * shown, 0.0), across)) - 0.035 * unit;
    return coverage(surface, outside) * step(shown, 0.999);
}

void paint(inout Surface surface) {
    float unit = surface.custom.x;
    vec2 place = surface.position.xy;
    float outside = rounded_box(place - window.xy, window.zw + 0.06 * unit, 0.22);
    float pool = coverage(surface, outside);
    float shore = 0.35 + 0.65 * smoothstep(0.0, 0.7, -outside);

    vec2 within = abs(fract(place + 0.5 * board_size) - 0.5);
    float dots = coverage(surface, length(0.5 - within) - 0.03) * saturate(0.06 / surface.pixel);
    float ripple = caustics(place * 0.9);
#if HDR
    ripple += 0.4 * caustics(place.yx * 1.9);
#endif
    vec3 floor_light = vec3(0.0, 0.006, 0.022) + vec3(0.0, 0.034, 0.065) * ripple + vec3(0.01, 0.10, 0.11) * dots;

    surface.albedo *= mix(1.0, 0.06, pool);
    surface.specular = mix(0.25, 0.02, pool);
    float rim = rounded_box(surface.local.xy, surface.half_size.xy - 0.1 * unit, 0.33 * unit);
    float travel = 0.5 + 0.5 * wave(scene.phase * 70.0 + (surface.local.x - surface.local.y) * 0.45 / unit);
    vec3 neon = mix(to_light(board.accent), to_light(board.excitement_color), smoothstep(0.3, 0.45, board.excitement));
    vec2 edge = window.xy + vec2(1.0, -1.0) * (window.zw + 0.11 * unit);
    float bars = scroll_bar(surface, place.x, place.y - edge.y, window.x, window.z, board_size.x)
               + scroll_bar(surface, place.y, place.x - edge.x, window.y, window.w, board_size.y);
    surface.emission = to_light(GOLD) * bars + pool * shore * floor_light * (1.0 + board.excitement)
        + vec3(0.05, 0.5, 0.55) * sweep_light(place) * scene.flash * pool * (0.3 + ripple)
        + neon * filament(surface, rim, 0.014 * unit) * (0.35 + 1.4 * travel * travel + 2.5 * board.excitement);
}
