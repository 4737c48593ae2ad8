// Veils of aurora and drifting glass tiles, in the colour of the best tile so far.
#include "lib/backdrop.glsl"

// A curtain of light with a crisp lower hem that fades upward.
float veil(vec2 point, float height, float shift) {
    float t = scene.phase;
    float hem = height + 0.22 * point.x
              + 0.10 * wave(point.x * 2.3 + t * 13.0 + shift)
              + 0.04 * wave(point.x * 5.1 - t * 21.0 + shift * 2.0);
    float above = point.y - hem;
    float folds = 0.75 + 0.25 * wave(point.x * 9.0 + above * 5.0 + t * 30.0 + shift * 3.0);
    return smoothstep(-0.035, 0.01, above) * folds / (1.0 + 220.0 * above * above + 9.0 * abs(above));
}

float glass_tiles(vec2 point, float cells, float laps, float blur, int salt) {
    const float ROWS = 8.0;
    vec2 grid = point * cells + vec2(0.37 * float(salt), -scene.phase / TAU * laps * ROWS);
    vec3 dice = random3(vec2(grid.x, mod(grid.y, ROWS)), salt);
    float spin = scene.phase * floor(dice.x * 24.0 - 12.0) + dice.y * TAU;
    vec2 local = rotation(spin) * (fract(grid) - 0.5 - 0.26 * (dice.xy - 0.5));
    float size = 0.10 + 0.13 * dice.y;
    float outside = rounded_box(local, vec2(size), 0.35 * size);
    float pane = falloff(-blur, blur, outside) * (0.35 + 0.9 * local.y);
    return (pane + 0.7 * falloff(0.0, 1.6 * blur, abs(outside))) * step(0.42, dice.z);
}

vec3 backdrop(vec2 point) {
    vec3 accent = jewel(scene.accent);
    vec3 cool = vec3(0.01, 0.22, 0.72), violet = vec3(0.26, 0.06, 0.70);
    vec3 light = mix(vec3(0.006, 0.004, 0.020), vec3(0.002, 0.006, 0.022), saturate(point.y + 0.5));

    float stir = 1.0 + 1.2 * scene.excitement;
    light += 0.19 * stir * mix(violet, accent, 0.55) * veil(point, -0.30, 0.0);
    light += 0.17 * stir * cool * veil(point, 0.10, 2.1);
    light += 0.12 * stir * violet * veil(point, -0.06, 4.4);

    vec3 glass = 2.2 * light + vec3(0.008, 0.008, 0.035) + 0.06 * scene.excitement * jewel(scene.excitement_color);
    light += glass * 0.45 * glass_tiles(point, 5.5, 4.0, 0.030, 1);
    light += glass * 0.60 * glass_tiles(point, 2.6, 3.0, 0.014, 2);
    light += vec3(0.10, 0.13, 0.22) * dust(point, 13.0, 3.0, 3);
    return light + board_glow(point) + danger_glow(point);
}
