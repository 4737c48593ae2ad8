// A chart of the sea bed: depth contours that creep, under a sonar beam that lights up contacts.
#include "lib/backdrop.glsl"

const float CONTOURS_PER_UNIT = 7.0;
const float SWEEPS_PER_PHASE = 75.0;  // one turn in eight seconds

float depth(vec2 point) {
    float t = scene.phase;
    point += 0.16 * sin(point.yx * 3.1 + vec2(3.0 * t, 1.3 - 4.0 * t));
    return 0.50 * sin(point.x * 2.7 + 2.0 * t) * sin(point.y * 3.3 - 3.0 * t + 1.57)
         + 0.26 * sin(dot(point, vec2(5.1, 4.3)) + 5.0 * t)
         + 0.11 * sin(dot(point, vec2(-8.7, 10.1)) - 6.0 * t);
}

// 1 where the value is whole, in a line about a texel wide however steep the slope.
float isoline(float value) {
    float slope = fwidth(value);
    return falloff(0.0, 1.1 * slope + 1e-5, abs(fract(value + 0.5) - 0.5)) * falloff(0.2, 0.6, slope);
}

// The share of a turn since the beam passed this bearing.
float since_beam(vec2 offset) {
    return fract((angle_of(offset) + scene.phase * SWEEPS_PER_PHASE) / TAU);
}

// An echo at most to a cell, which flares as the beam finds it and spreads as a ring.
float contacts(vec2 offset) {
    const float CELLS = 4.6;
    vec3 dice = random3(offset * CELLS, 4);
    vec2 place = (floor(offset * CELLS) + 0.3 + 0.4 * dice.xy) / CELLS;
    float age = since_beam(place), from = length(offset - place);
    float core = falloff(0.002, 0.009, from) * (1.0 - age);
    float ring = falloff(0.0, 0.005, abs(from - 0.2 * age)) * falloff(0.0, 0.3, age);
    return (core + 0.6 * ring) * smoothstep(0.0, 0.02, age) * step(0.55, dice.z);
}

vec3 backdrop(vec2 point) {
    // Red on green would be grey, so the whole chart changes colour with the danger.
    float danger = smoothstep(0.5, 1.0, scene.tension);
    vec3 phosphor = mix(vec3(0.01, 0.80, 0.42), vec3(0.95, 0.03, 0.16), danger);
    vec3 abyss = mix(vec3(0.0, 0.005, 0.014), vec3(0.012, 0.0, 0.010), danger);

    vec2 offset = point - scene.focus_center;
    float age = since_beam(offset), height = depth(point) * CONTOURS_PER_UNIT;
    float afterglow = smoothstep(0.0, 0.006, age) / (1.0 + 260.0 * age * age) * (1.0 - age);
    float terrace = saturate(0.5 + (floor(height) + smoothstep(0.9, 1.0, fract(height))) / 11.0);
    float lit = 0.22 + afterglow + 0.7 * scene.excitement;

    vec3 light = abyss + phosphor * (0.024 * terrace * terrace + 0.03 * afterglow);
    light += phosphor * lit * clarity(point) * (0.22 * isoline(height) + 0.045 * isoline(length(offset) * 5.0));
    light += mix(phosphor, vec3(1.0, 0.8, 0.3), 0.6) * 0.5 * contacts(offset);
    return light + 0.5 * board_glow(point);
}
