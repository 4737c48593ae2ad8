// Deep water: shafts of light from the surface, rising jellyfish, and kelp on the sea bed.
#include "lib/backdrop.glsl"
#include "games/mines/water.glsl"

float shafts(vec2 point) {
    vec2 from_sun = point - vec2(-0.35, 1.25);
    float bearing = from_sun.x / -from_sun.y, t = scene.phase;
    float beams = (0.5 + 0.5 * sin(bearing * 17.0 + t * 17.0)) * (0.6 + 0.4 * sin(bearing * 41.0 - t * 26.0));
    return beams * beams * squared(saturate(point.y / scene.screen_size.y + 0.62));
}

// One to a cell of a grid that drifts upward; `laps` is how often it repeats in a period.
vec3 jellyfish(vec2 point, float cells, float laps, int salt) {
    const float ROWS = 6.0;
    float column = floor(point.x * cells);
    vec2 grid = vec2(point.x * cells, 0.62 * point.y * cells + 0.41 * column - scene.phase / TAU * laps * ROWS);
    vec3 dice = random3(vec2(column, mod(grid.y, ROWS)), salt);
    float beat = scene.phase * 170.0 + dice.x * TAU;
    vec2 local = (fract(grid) - vec2(0.35 + 0.3 * dice.x, 0.72)) * vec2(1.0, 1.6) / (0.13 + 0.07 * dice.y);
    local = rotation(0.5 * dice.y - 0.25) * local;
    local.y += 0.15 * sin(beat - 1.0);

    float dome = length(local / vec2(1.0 + 0.1 * sin(beat), 0.9 - 0.08 * sin(beat)));
    float hem = smoothstep(-0.16, 0.0, local.y + 0.05 * cos(local.x * 11.0));
    float bell = hem * falloff(0.92, 1.08, dome) * (0.25 + 0.75 * dome * dome * dome + 0.8 * falloff(0.0, 0.55, length(local - vec2(0.0, 0.25))));
    float sway = local.x + 0.09 * local.y * sin(local.y * 1.7 + beat);
    // Strands too fine for the picture merge into a veil.
    float blur = smoothstep(0.07, 0.16, abs(dFdx(point.x)) * cells / 0.16);
    float strands = mix(smoothstep(0.45, 1.0, cos(sway * 15.0)), 0.25, blur) * falloff(0.55, 0.8, abs(sway));
    float tentacles = 0.55 * strands * (1.0 - hem) * smoothstep(-4.6, 0.0, local.y);
    vec3 tint = mix(vec3(0.62, 0.08, 1.0), vec3(0.08, 0.62, 1.0), step(0.5, dice.y));
    return tint * (bell + tentacles) * step(0.42, dice.z);
}

// 1 where the sea bed or a frond of kelp stands in front of the water.
float sea_bed(vec2 point, float fronds, float shift) {
    float height = point.y + 0.5 * scene.screen_size.y;
    float ground = 0.05 + 0.03 * sin(point.x * 4.0 + shift) + 0.012 * sin(point.x * 13.0 + shift * 3.0);
    float across = (point.x + 0.09 * height * sin(height * 11.0 - scene.phase * 70.0 + point.x * 3.0 + shift)) * fronds;
    vec3 dice = random3(vec2(across, shift), 9);
    float tall = 0.08 + 0.36 * dice.x * dice.x * smoothstep(0.1, 0.8, abs(point.x));
    float width = 0.3 * sqrt(saturate(1.0 - height / tall)) * (0.8 + 0.2 * sin(height * 70.0 + dice.y * TAU));
    float frond = falloff(-0.07, 0.07, abs(fract(across) - 0.5) - width + 0.07);
    return max(frond, falloff(-0.004, 0.004, height - ground));
}

vec3 backdrop(vec2 point) {
    float shallow = saturate(point.y / scene.screen_size.y + 0.5);
    float stir = 1.0 + 1.2 * scene.excitement;
    vec3 light = mix(vec3(0.0, 0.004, 0.030), vec3(0.0, 0.022, 0.075), shallow * shallow);
    light += vec3(0.0, 0.105, 0.19) * stir * shafts(point);
    light += vec3(0.0, 0.05, 0.08) * caustics(vec2(point.x * 11.0, point.y * 42.0)) * smoothstep(0.8, 1.05, shallow);
    light += stir * (0.08 * jellyfish(point, 6.5, 3.0, 1) + 0.3 * jellyfish(point + 0.07, 3.3, 4.0, 2));
    light *= 1.0 - 0.45 * sea_bed(point - vec2(0.0, 0.05), 26.0, 2.0);
    light = mix(light, vec3(0.0, 0.003, 0.010), sea_bed(point, 15.0, 5.0));
    light += vec3(0.06, 0.22, 0.22) * dust(point, 15.0, 5.0, 3);
    // Red on green-blue would be grey, so the water gives way to the danger.
    light += 0.4 * board_glow(point);
    float danger = smoothstep(0.5, 1.0, scene.tension);
    light = mix(light, light.bgg * vec3(0.75, 0.1, 0.7), danger);
    return light + 0.3 * danger * danger_glow(point);
}
