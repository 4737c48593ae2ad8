// custom holds the kind (hit points, or BLAST, MULTIBALL or WALL), the cracks and a seed.
#include "lib/random.glsl"
#include "games/bricks/glaze.glsl"

const float PIP_PITCH = 0.16, CRACK_HALF_WIDTH = 0.014, CHIPPED_HALF_WIDTH = 0.026;

float zigzag(float x) { return abs(fract(x) - 0.5) - 0.25; }

// A jagged line across the brick, with one branch.
float crack_distance(vec2 point, uint seed, int index) {
    vec3 dice = random3(seed + uint(index));
    vec2 along = rotation((dice.y - 0.5) * 1.7) * (point - vec2(float((index + 1) % 3 - 1) * 0.26 + (dice.x - 0.5) * 0.14, 0.0));
    along.x += 0.13 * zigzag(along.y * 4.3 + dice.z) + 0.04 * zigzag(along.y * 13.0 + dice.x);
    return min(abs(along.x), segment_distance(along, vec2(0.0), vec2(dice.z - 0.5, dice.x - 0.5) * 0.4) + 0.003);
}

void paint(inout Surface surface) {
    int kind = int(surface.custom.x + 0.5);
    uint seed = scramble(uint(surface.custom.z));
    vec2 point = surface.local.xy;
    vec3 color = surface.albedo, dice = random3(seed);
    float bevel = smoothstep(0.2, 0.6, surface.face) * falloff(0.85, 1.0, surface.face);
    // The face is pressed into a shallow panel, where the glaze pools and darkens.
    float panel = rounded_box(point, surface.half_size.xy - 0.095, 0.04), lip = falloff(0.0, 0.028, abs(panel));
    vec2 outward = sign(point) * max(abs(point) - surface.half_size.xy + 0.16, 0.0);
    bump(surface, vec3(9.0 * lip * outward, 0.0));
    cushion(surface, 0.16);
    glaze(surface, point, dice.xy);

    if (kind == WALL) {
        float bolt = coverage(surface, length(vec2(abs(point.x) - 0.34, point.y)) - 0.045);
        surface.albedo *= (0.8 + 0.4 * smoothstep(-0.1, 0.1, zigzag((point.x + point.y) * 2.6))) * (1.0 - 0.7 * bolt);
        surface.emission = 0.22 * surface.albedo;  // there is little at night for metal to reflect
        surface.metal = 0.35;
        surface.roughness = 0.42;
        surface.coat = 0.0;
    } else if (kind == BLAST) {
        float throb = 0.75 + 0.25 * wave(scene.phase * 480.0 + surface.position.x * 0.8 + surface.position.y);
        surface.albedo *= mix(vec3(0.34, 0.10, 0.10), vec3(1.0), bevel);
        surface.emission = color * bevel * 2.0 * throb;
    } else {
        surface.albedo *= (0.88 + 0.16 * dice.z + 0.9 * point.y) * (1.0 - 0.3 * falloff(0.0, 0.07, -panel) * step(panel, 0.0));
        surface.emission = surface.albedo * 0.16 + color * 0.25 * bevel;
        for (int i = 0; i < int(surface.custom.y + 0.5); i++) {
            float gap = crack_distance(point, seed, i), open = coverage(surface, gap - CRACK_HALF_WIDTH);
            float chipped = coverage(surface, gap - CHIPPED_HALF_WIDTH * (1.0 + 2.0 * zigzag(9.0 * (point.x + point.y))));
            surface.albedo = mix(surface.albedo, CLAY, 0.6 * chipped) * (1.0 - 0.95 * open);
            surface.emission *= 1.0 - open;
            surface.coat *= 1.0 - chipped;
        }
        // One pip for each hit left, so that colour is not the only sign.
        float count = kind < BLAST ? float(kind) : 0.0;
        float slot = clamp(floor(point.x / PIP_PITCH + 0.5 * count), 0.0, max(count - 1.0, 0.0)) - 0.5 * (count - 1.0);
        float pip = coverage(surface, rounded_box(point - vec2(slot * PIP_PITCH, 0.0), vec2(0.036, 0.09), 0.036));
        vec3 ink = color.g > 0.3 ? 0.12 * color : mix(color, vec3(1.0), 0.8);
        pip *= step(1.5, count);
        surface.albedo = mix(surface.albedo, ink, pip);
        surface.emission = mix(surface.emission, 0.1 * ink, pip);
    }
    // Heat burns at the edges, so that a row of struck bricks stays a row of bricks.
    surface.emission += (color + vec3(0.16, 0.09, 0.03)) * squared(surface.glow) * (0.3 + 2.0 * bevel);
}
