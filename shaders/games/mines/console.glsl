// The console: a dark frame with a line of light, around a pool whose floor shows the caustics.
#define UNLABELLED
#include "games/mines/board.glsl"
#include "games/mines/water.glsl"

void paint(inout Surface surface) {
    float unit = surface.custom.x;
    vec2 place = surface.world.xy;
    float outside = rounded_box(place - window.xy, window.zw + 0.06 * unit, 0.22);
    float pool = coverage(surface, outside);
    float shore = 0.35 + 0.65 * smoothstep(0.0, 0.7, -outside);

    vec2 within = abs(fract(place + 0.5 * board_size) - 0.5);
    float dots = coverage(surface, length(0.5 - within) - 0.03) * saturate(0.06 / surface.pixel);
    float ripple = caustics(place * 0.9) + 0.4 * caustics(place.yx * 1.9);
    vec3 floor_light = vec3(0.0, 0.006, 0.022) + vec3(0.0, 0.034, 0.065) * ripple + vec3(0.01, 0.10, 0.11) * dots;

    surface.albedo *= mix(1.0, 0.06, pool);
    surface.gloss = mix(0.25, 0.02, pool);
    float rim = rounded_box(surface.local.xy, surface.half_size.xy - 0.1 * unit, 0.33 * unit);
    float travel = 0.5 + 0.5 * sin(scene.phase * 70.0 + (surface.local.x - surface.local.y) * 0.45 / unit);
    vec3 neon = mix(to_light(scene.accent), to_light(scene.excitement_color), scene.excitement);
    surface.emission = pool * shore * floor_light * (1.0 + scene.excitement)
        + vec3(0.05, 0.5, 0.55) * sweep_light(place) * scene.flash * pool * (0.3 + ripple)
        + neon * filament(surface, rim, 0.014 * unit) * (0.35 + 1.4 * travel * travel + 2.5 * scene.excitement);
}
