// A cliff of stacked cubes at night. Light runs down it in slow waves, and single cubes kindle.
#include "lib/backdrop.glsl"

const vec2 PITCH = vec2(1.0, 1.7320508);
const float ROWS = 16.0;  // after which the cliff repeats

// Dim pastels turn to mud, so the cliff takes only the pure hue.
vec3 hue(vec3 color) {
    vec3 light = jewel(color);
    return light - 0.9 * min(light.r, min(light.g, light.b));
}

// One layer of cubes, seen corner on. Alpha is how much of what lies behind they cover.
vec4 cubes(vec2 point, float cells, float laps, float opening, int salt) {
    vec2 grid = point * cells + vec2(0.0, scene.phase / TAU * laps * ROWS * PITCH.y);
    vec2 one = mod(grid, PITCH) - 0.5 * PITCH, other = mod(grid - 0.5 * PITCH, PITCH) - 0.5 * PITCH;
    vec2 local = dot(one, one) < dot(other, other) ? one : other;
    vec2 index = floor((grid - local) / (0.5 * PITCH) + 0.5), center = point - local / cells;
    vec3 dice = random3(vec2(index.x, mod(index.y, 2.0 * ROWS)), salt);

    float soft = 0.004 * cells;
    float slope = (local.y - 0.57735 * abs(local.x)) * 0.866;
    float top = smoothstep(-soft, soft, slope), left = falloff(-soft, soft, local.x);
    float face = mix(mix(0.13, 0.42, left) * (1.0 + 1.1 * local.y), 1.15 - 0.9 * local.y, top);
    float edge = falloff(0.0, 2.5 * soft, min(abs(slope), slope < 0.0 ? abs(local.x) : 1.0));

    float swell = 0.5 + 0.5 * wave(center.y * 5.0 + abs(center.x) * 3.0 + scene.phase * 70.0 + dice.y);
    float kindled = squared(smoothstep(0.86, 1.0, wave(scene.phase * floor(12.0 + 22.0 * dice.y) + 60.0 * dice.z)));
    // Each cube takes the play's colour whole or not at all, since a mix of two may be grey.
    vec3 tint = hue(mix(scene.accent, scene.excitement_color, smoothstep(0.0, 0.15, 1.8 * scene.excitement - dice.x)));
    vec3 light = vec3(0.007, 0.012, 0.085) * (0.4 + 0.9 * dice.z) * (face + 0.8 * edge)
               + tint * (0.10 * squared(swell * swell) * (top * face + edge) + 0.34 * kindled * (face + edge))
               + tint * scene.excitement * 0.22 * (top * face * dice.y + edge) * swell;

    float outside = max(abs(local.x), dot(abs(local), vec2(0.5, 0.866))) - 0.5;
    float present = step(opening + 0.42 * dice.x, abs(center.x - scene.focus_center.x) / (0.5 * scene.screen_size.x));
    return vec4(light, present * falloff(-2.0 * soft, 0.0, outside));
}

vec3 backdrop(vec2 point) {
    vec3 haze = vec3(0.001, 0.002, 0.013) + (vec3(0.001, 0.002, 0.035) + 0.018 * hue(scene.accent)) * squared(saturate(0.45 - point.y));
    vec4 far = cubes(point, 13.0, 3.0, 0.05, 1), near = cubes(point, 5.6, 3.0, 0.5, 2);
    vec3 light = haze + 0.42 * far.rgb * far.a;
    light = mix(light, near.rgb + 0.3 * haze, near.a);
    light += vec3(0.10, 0.11, 0.18) * dust(-point, 14.0, 3.0, 3);
    return light + 0.22 * board_glow(point) + danger_glow(point);
}
