// Polished marble, laid in rings round the board and inlaid with brass. A feat's wave lights the brass.
#define UNLABELLED
#define MIRROR
#include "games/blockfall/place/masonry.glsl"

const float RING_WIDTH = 5.5, SLABS = 40.0, INLAY_HALF_WIDTH = 0.028;
const float BARE_RADIUS = 12.0;  // near the board there is no brass, so that it mirrors the pieces
const float POOLS = 10.0, POOL_HEAD = 12.0, POOL_FOOT = 52.0, POOL_LIGHT = 0.24;
const vec3 DARK = vec3(0.003, 0.003, 0.010), PALE = vec3(0.026, 0.026, 0.055), BRASS = vec3(0.8, 0.5, 0.18);

// Windows throw their colours on the floor, with their heads toward the board.
vec3 window_pool(float radius, float turn) {
    vec2 uv = vec2(fract(turn * POOLS) * 1.7 - 0.35, (POOL_FOOT - radius) / (POOL_FOOT - POOL_HEAD));
    float half_width = 0.5 * sqrt(saturate(4.0 - 4.0 * uv.y)), off = abs(uv.x - 0.5);
    float lit = smoothstep(0.0, 0.08, half_width - off) * smoothstep(0.0, 0.4, uv.y) * smoothstep(0.0, 0.05, abs(off - 0.16));
    return POOL_LIGHT * lit * stained_glass(uv, 0.7) * (1.0 - curtain());
}

void paint(inout Surface surface) {
    vec2 at = surface.position.xz;
    float radius = length(at), turn = angle_of(at) / TAU;
    // Two sets of spirals cross to make lozenges, which grow with the distance.
    float outward = log(max(radius, 1.0)) * SLABS / TAU;
    vec2 lattice = vec2(outward + turn * SLABS, outward - turn * SLABS) * 0.5, inside = 0.5 - abs(fract(lattice) - 0.5);
    float from_seam = min(inside.x, inside.y) * radius * TAU * 1.4 / SLABS;
    float from_ring = abs(fract(radius / (2.0 * RING_WIDTH)) - 0.5) * 2.0 * RING_WIDTH;
    vec3 dice = random3(vec2(floor(lattice.x) + floor(lattice.y), mod(floor(lattice.x) - floor(lattice.y), SLABS)), 2);
    Grain marble = grain(at * 0.03 + dice.xy, log2(max(surface.pixel * 8.0, 1.0)));
    float vein = falloff(0.0, 0.025, abs(marble.cloud - 0.5));
    float inlay = filament(surface, min(from_seam, abs(from_ring - 0.25)), INLAY_HALF_WIDTH);
    inlay *= smoothstep(0.0, BARE_RADIUS, 2.0 * radius - BARE_RADIUS);
    float pale = mod(floor(lattice.x) + floor(lattice.y), 2.0);

    surface.albedo = mix(mix(DARK, PALE, pale) * (0.5 + marble.cloud + 0.3 * dice.z) + 0.02 * vein, BRASS * 0.5, inlay);
    surface.specular = 7.5 - 2.5 * pale;  // more than marble has, so that it mirrors even from above
    surface.highlight = 0.0;
    surface.roughness = 0.08 + 0.1 * pale + 0.1 * vein;
    bump(surface, vec3(dice.x - 0.5, 0.0, dice.y - 0.5) * 0.008 + vec3(marble.slope.x, 0.0, marble.slope.y) * 0.012);
    float from_above = smoothstep(0.1, 0.6, local_view(surface).y);  // at a glance, the mirror wins
    vec3 glow = BRASS * (0.06 + 0.16 * scene.growth) + 0.5 * DANGER_LIGHT * squared(scene.tension);
    surface.emission = hall_swell(surface.position).light * (0.03 + 2.2 * inlay) + glow * inlay
                     + window_pool(radius, turn) * (0.4 + marble.cloud + 0.5 * pale) * from_above;
}
