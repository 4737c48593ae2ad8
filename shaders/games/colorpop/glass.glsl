// A tank of dark water in a rounded rim of sea glass. The well also marks where pairs come in.
#define UNLABELLED

const float INNER_RADIUS = 0.42;
const vec3 ALARM = vec3(1.0, 0.05, 0.1);

float crosses(Surface surface, float count) {
    vec2 cell = surface.position.xy - vec2(-0.5, 11.5);
    cell.x -= clamp(floor(cell.x + 0.5), 0.0, max(count - 1.0, 0.0));
    vec2 folded = abs(cell);
    return coverage(surface, segment_distance(folded, vec2(0.0), vec2(0.15)) - 0.04) * step(0.5, count);
}

void paint(inout Surface surface) {
    float rim_width = surface.custom.x, spawns = surface.custom.y;
    vec2 point = surface.local.xy, inner = surface.half_size.xy - rim_width;
    float radius = min(INNER_RADIUS, inner.x);
    float outside = rounded_box(point, inner, radius);
    float water = coverage(surface, outside);
    float height = 0.5 + 0.5 * point.y / inner.y;

    float danger = board.tension * step(0.5, spawns);
    float breath = 0.75 + 0.25 * wave(scene.phase * 300.0);
    vec3 neon = mix(to_light(board.accent), to_light(board.excitement_color), smoothstep(0.55, 0.7, board.excitement));
    neon = mix(neon, ALARM, smoothstep(0.25, 0.8, danger * (0.3 + 0.7 * height)));

    // The rim is half a round tube.
    float across = saturate(outside / rim_width) * 2.0 - 1.0;
    vec2 outward = sign(point) * normalize(max(abs(point) - inner + radius, 1e-4));
    vec3 tube = normalize(vec3(outward * across * 0.9, sqrt(1.0 - 0.8 * across * across)));
    surface.normal = mix(tube, surface.normal, water);
    surface.specular = mix(1.1, 0.0, water);

    vec2 cell = abs(fract(surface.position.xy + 0.5) - 0.5);
    float lanes = step(0.5, spawns) * (0.22 * coverage(surface, cell.x - 0.012) + 1.3 * coverage(surface, length(cell) - 0.035));
    float depth = (0.16 + 0.36 * height) * (0.35 + 0.65 * falloff(-0.55, 0.0, outside));
    surface.albedo *= mix(2.6, depth * (1.0 + lanes), water);

    float travel = 0.5 + 0.5 * wave(scene.phase * 110.0 - surface.position.y * 0.5 + surface.position.x * 0.3);
    float power = (0.4 + 1.1 * travel * travel + 3.0 * board.excitement) * (spawns > 0.5 ? 1.0 : 0.35);
    surface.emission = neon * power * (filament(surface, outside - 0.02, 0.014) + 0.05 * (1.0 - water) * (1.0 - across));
    surface.emission += water * ALARM * danger * breath * 0.07 * squared(smoothstep(0.6, 1.0, height));
    surface.emission += crosses(surface, spawns) * mix(vec3(0.03, 0.09, 0.12), 1.4 * breath * ALARM, danger);
}
