// Smoked glass, etched with a fine grid and beaded with rain. Its edges carry the rails' light.
#define UNLABELLED
#define MATT
#define DISTANT
#include "lib/grain.glsl"
#include "lib/random.glsl"
#include "games/bricks/wall_wave.glsl"

const float OPACITY = 0.8, OPACITY_FROM_BEHIND = 0.6;
const float DROPS_PER_UNIT = 3.0;

// The slope of the drop that a point is in, if any.
vec2 drop_slope(vec2 point) {
    vec2 grid = point * DROPS_PER_UNIT;
    vec3 dice = random3(grid, 1);
    vec2 offset = (fract(grid) - 0.2 - 0.6 * dice.xy) / (0.02 + 0.14 * squared(squared(dice.z)));
    return -offset * falloff(0.6, 1.0, dot(offset, offset));
}

// The light of bursts and trails, which the etching and the drops catch.
vec3 passing_light(vec3 position) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < int(scene.light_count); i++) {
        vec3 offset = scene.lights[i].position - position;
        light += scene.lights[i].light * squared(saturate(1.0 - dot(offset, offset) * scene.lights[i].fading));
    }
    return light;
}

void paint(inout Surface surface) {
    vec2 point = surface.position.xy, cell = abs(fract(point + 0.5) - 0.5), to_edge = surface.half_size.xy - abs(surface.local.xy);
    float line = coverage(surface, min(cell.x, cell.y) - 0.008) * min(1.0, 0.03 / surface.pixel);
    float streaks = grain(point * vec2(0.09, 0.008)).cloud;
    vec2 drop = drop_slope(point) / (1.0 + 40.0 * surface.pixel);
    bump(surface, vec3(drop, 0.0));
    surface.albedo *= (0.3 + 0.35 * streaks) * (1.0 + 1.6 * line);
    surface.specular = 0.25;
    surface.roughness = 0.2;
    surface.alpha = surface.face > 0.0 ? OPACITY : OPACITY_FROM_BEHIND;

    float from_rail = min(to_edge.x, surface.half_size.y - surface.local.y);
    vec3 edge_light = to_light(board.accent) * exp(-1.3 * max(from_rail, 0.0));
    float etched = line + 2.0 * length(drop);
    surface.emission = edge_light * (0.035 + 0.1 * etched) + wall_wave(surface.position).light * (0.06 + 0.9 * etched);
    surface.emission += passing_light(in_place(surface.position)) * (0.015 + 0.06 * etched);
    // A red wire marks the open edge.
    float inside = surface.local.y + surface.half_size.y - 0.1;
    float wire = filament(surface, inside, 0.01) * (0.8 + 0.2 * wave(surface.local.x * 1.6 + scene.phase * 300.0));
    surface.emission += vec3(1.0, 0.02, 0.25) * (1.5 * wire + 0.07 * squared(squared(falloff(0.0, 1.5, abs(inside)))));
}
