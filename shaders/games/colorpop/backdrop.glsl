// A lagoon at night: shafts of light from the surface, kelp, bubbles and jellyfish that swim upward.
// The water turns red as the stack nears the top.
#include "lib/backdrop.glsl"

float shafts(vec2 point) {
    float t = scene.phase, along = (point.x + 0.25) / (1.5 - point.y);
    float beams = wave(along * 23.0 + t * 19.0) * wave(along * 9.0 - t * 13.0) + 0.4 * wave(along * 47.0 + t * 31.0);
    return squared(saturate(0.45 + 0.5 * beams));
}

// The bright net that waves throw on what is under them.
float caustics(vec2 point) {
    float t = scene.phase;
    point += 0.45 * wave(point.yx * 1.3 + t * vec2(53.0, 41.0));
    float net = wave(point.x + t * 29.0) + wave(0.87 * point.y - 0.5 * point.x) + wave(-0.87 * point.y - 0.5 * point.x - t * 37.0);
    return 1.0 / (1.0 + 14.0 * net * net);
}

vec3 jellyfish(vec2 point, vec3 water, float cells, float laps, int salt) {
    const float ROWS = 6.0;
    vec2 grid = point * cells * vec2(1.0, 0.62) + vec2(0.31 * float(salt), 0.0);
    grid.y += 0.43 * floor(grid.x) - scene.phase / TAU * laps * ROWS;
    vec3 dice = random3(vec2(grid.x, mod(grid.y, ROWS)), salt);
    float beat = scene.phase * (150.0 + floor(dice.x * 60.0)) + dice.y * TAU;
    vec2 p = (fract(grid) - vec2(0.4 + 0.2 * dice.x, 0.74)) / vec2(1.0, 0.62) / (0.17 + 0.1 * dice.y);
    p = rotation(0.4 * (dice.x - 0.5)) * p;
    p.y -= 0.12 * wave(beat - 1.2);
    p.x *= 1.0 + 0.1 * wave(beat + 1.5 * p.y);

    float dome = length(p * vec2(1.0, 1.12));
    float hem = p.y + 0.16 + 0.05 * wave(p.x * 13.0 + 1.57) - 0.12 * p.x * p.x;
    float bell = falloff(0.92, 1.04, dome) * smoothstep(-0.06, 0.06, hem)
               * (0.22 + 0.7 * squared(squared(dome)) + 0.5 * falloff(0.0, 0.22, hem) + 0.6 * falloff(0.1, 0.5, length(p - vec2(0.0, 0.32))));
    float sway = p.x + 0.11 * p.y * wave(p.y * 1.7 + beat + 1.3 * p.x);
    float arms = smoothstep(0.55, 1.0, wave(sway * 17.0 + 1.57)) * falloff(0.6, 0.9, abs(sway))
               * falloff(-0.05, 0.05, hem) * squared(smoothstep(-4.2, 0.0, p.y));
    vec3 color = mix(water * 1.2 + vec3(0.03, 0.12, 0.1), vec3(0.85, 0.14, 1.0), step(0.55, fract(dice.y * 7.0)));
    return color * (bell + 0.55 * arms + 0.16 * falloff(0.4, 1.5, dome)) * step(0.38, dice.z);
}

float bubbles(vec2 point, float cells, float laps, int salt) {
    const float ROWS = 16.0;
    vec2 grid = point * cells - vec2(0.0, scene.phase / TAU * laps * ROWS);
    vec3 dice = random3(vec2(grid.x, mod(grid.y, ROWS)), salt);
    vec2 p = fract(grid) - 0.3 - 0.4 * dice.xy + vec2(0.06 * wave(scene.phase * 170.0 + dice.x * 30.0), 0.0);
    p /= 0.07 + 0.1 * dice.y;
    float skin = falloff(0.85, 1.15, length(p)) * (0.15 + 0.6 * dot(p, p));
    return (skin + falloff(0.1, 0.4, length(p - vec2(-0.35, 0.4)))) * step(0.72, dice.z) * clarity(point);
}

// 1 where a frond stands. `up` is the height above the bottom of the screen.
float kelp(float x, float up, float fronds, float tallest, int salt) {
    float along = (x + 0.09 * up * wave(up * 9.0 - scene.phase * 70.0 + x * 5.0)) * fronds;
    vec3 dice = random3(vec2(along, 0.0), salt);
    float left = 1.0 - up / (tallest * (0.25 + 0.75 * dice.x) * (0.35 + abs(x)));
    float half_width = 0.3 * sqrt(saturate(left)) * (0.8 + 0.2 * wave(up * 55.0 + dice.y * TAU));
    return falloff(-0.06, 0.04, abs(fract(along) - 0.4 - 0.2 * dice.z) - half_width) * saturate(left * 20.0);
}

// The water warms by way of blue and violet, since teal mixed straight with a warm colour is grey.
vec3 water_color(float shallow, float warmth) {
    vec3 calm = mix(vec3(0.0, 0.24, 0.80), vec3(0.0, 0.66, 0.80), shallow * shallow);
    vec3 stirred = mix(calm, vec3(0.14, 0.12, 1.5), saturate(2.2 * warmth));
    return mix(stirred, vec3(1.15, 0.04, 0.95), saturate(2.0 * warmth - 0.9));
}

vec3 backdrop(vec2 point) {
    float up = point.y + 0.5 * scene.screen_size.y, shallow = up / scene.screen_size.y;
    float stir = 1.0 + 1.3 * scene.excitement;
    float alarm = smoothstep(0.25, 1.0, scene.tension) * (0.35 + 0.65 * shallow);
    vec3 water = water_color(shallow, max(scene.excitement * (0.75 + 0.45 * shallow), 1.3 * alarm));
    water = mix(water, vec3(1.2, 0.02, 0.10), smoothstep(0.55, 0.9, alarm));

    vec3 light = vec3(0.001, 0.003, 0.012) + water * (0.016 + 0.04 * shallow * shallow);
    light += water * 0.15 * stir * shafts(vec2(point.x, shallow - 0.5)) * shallow * shallow;
    vec2 overhead = vec2(point.x * 13.0, 27.0) / max(shallow * 1.6 - 0.55, 0.3);
    light += water * 0.13 * stir * caustics(overhead) * squared(smoothstep(0.66, 1.0, shallow));
    light += 0.04 * stir * jellyfish(point, water, 6.0, 6.0, 1);
    light *= 1.0 - 0.4 * kelp(point.x, up, 23.0, 0.42, 4);
    light += 0.14 * stir * jellyfish(point, water, 2.9, 4.0, 2);
    light += (0.08 * water + 0.012) * stir * bubbles(point, 9.0, 22.0, 3);
    light *= 1.0 - 0.78 * kelp(point.x, up, 12.0, 0.3, 5);
    return light + (0.2 * water + 0.03) * dust(point, 19.0, 4.0, 6) + 0.3 * danger_glow(point);
}
