// The lights of the tank: a tube up each side, and with custom.x a cross where pairs come in.
#define UNLABELLED
#define MATT
#define UNLIT

const vec3 ALARM = vec3(1.0, 0.05, 0.1);

void paint(inout Surface surface) {
    vec2 point = surface.local.xy;
    float danger = board.tension, breath = 0.75 + 0.25 * wave(scene.phase * 300.0);
    if (surface.custom.x > 0.5) {
        float cross = coverage(surface, segment_distance(abs(point), vec2(0.0), vec2(0.15)) - 0.04);
        surface.emission = cross * mix(vec3(0.03, 0.09, 0.12), 1.4 * breath * ALARM, danger)
                         + 0.14 * ALARM * danger * breath * falloff(0.0, 0.5, length(point));
    } else {
        vec3 neon = mix(to_light(board.accent), to_light(board.excitement_color), smoothstep(0.55, 0.7, board.excitement));
        neon = mix(neon, ALARM, smoothstep(0.25, 0.8, danger * (0.65 + 0.35 * point.y / surface.half_size.y)));
        float travel = 0.5 + 0.5 * wave(scene.phase * 110.0 - point.y * 0.5);
        float spill = 0.07 * squared(falloff(0.0, surface.half_size.x, abs(point.x)));
        surface.emission = neon * (0.4 + 1.1 * travel * travel + 3.0 * board.excitement) * (filament(surface, point.x, 0.014) + spill);
    }
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
