// Brushes for the painters of pictures. Colours here are display colours.
#include "lib/math.glsl"
#include "lib/random.glsl"

uniform vec2 size;  // pixels

// A zero that the compiler cannot see. Loops that start from it are not unrolled, so a painter
// compiles several times sooner.
#define FIRST int(size.x < 0.0)

vec3 hex(int code) { return vec3(ivec3(code >> 16, code >> 8, code) & 255) / 255.0; }

// Four colours, evenly spaced from 0 to 1.
vec3 ramp(float u, int a, int b, int c, int d) {
    vec3 along = clamp(3.0 * u - vec3(0.0, 1.0, 2.0), 0.0, 1.0);
    along = mix(along, along * along * (3.0 - 2.0 * along), 0.4);
    return mix(mix(mix(hex(a), hex(b), along.x), hex(c), along.y), hex(d), along.z);
}

// 1 inside a shape and 0 outside, with a smooth edge.
float fill(float signed_distance) { return saturate(0.5 - signed_distance * size.x / 1.3); }

// A line that fades, and does not break up, when it is thinner than a pixel.
float stroke(float distance_from_line, float half_width) {
    float drawn = max(half_width, 0.6 / size.x);
    return fill(abs(distance_from_line) - drawn) * half_width / drawn;
}

float glow(float distance_from_light, float radius) {
    return 1.0 / (1.0 + squared(distance_from_light / radius));
}

float ellipse(vec2 point, vec2 radii) {
    float scaled = length(point / radii);
    return scaled * (scaled - 1.0) / max(length(point / (radii * radii)), 1e-6) - 1e-7;
}

// A line from a to b whose radius changes along it.
float taper(vec2 point, vec2 a, vec2 b, float from, float to) {
    float along = saturate(dot(point - a, b - a) / dot(b - a, b - a));
    return length(point - mix(a, b, along)) - mix(from, to, along);
}

vec3 dice_for(int index, int salt) { return random3(vec2(index, 0.0), salt); }

float value_noise(vec2 point) {
    vec2 cell = floor(point), u = fract(point);
    u = u * u * (3.0 - 2.0 * u);
    return mix(mix(random3(cell, 0).x, random3(cell + vec2(1.0, 0.0), 0).x, u.x),
               mix(random3(cell + vec2(0.0, 1.0), 0).x, random3(cell + 1.0, 0).x, u.x), u.y);
}

// From 0 to 1, with detail at five scales.
float clouds(vec2 point) {
    float sum = 0.0, weight = 0.516;
    for (int octave = FIRST; octave < 5; octave++) {
        sum += weight * value_noise(point);
        point = mat2(1.6, 1.2, -1.2, 1.6) * point + 7.3;
        weight *= 0.5;
    }
    return sum;
}

// A jagged skyline, from 0 to 1.
float crags(float x) {
    float sum = 0.0, weight = 0.53;
    for (int octave = FIRST; octave < 5; octave++) {
        sum += weight * mix(random3(vec2(x, 0.0), octave).x, random3(vec2(x + 1.0, 0.0), octave).x, fract(x));
        x *= 2.3;
        weight *= 0.48;
    }
    return sum;
}

// Scattered points of light. `share` of the grid's cells have one.
float specks(vec2 point, float cells, float radius, float share, int salt) {
    vec3 dice = random3(point * cells, salt);
    float away = length(fract(point * cells) - 0.25 - 0.5 * dice.xy) / cells;
    float strength = saturate((dice.z - 1.0 + share) / share);
    float halo = 0.4 * glow(away, 1.5 * radius) * falloff(0.1, 0.25, away * cells);
    return strength * (stroke(away, radius * (0.4 + 0.6 * strength)) + halo);
}

vec3 stars(vec2 point) {
    return vec3(0.75, 0.82, 1.0) * specks(point, 60.0, 0.0011, 0.35, 3)
         + vec3(1.0, 0.94, 0.85) * specks(point, 15.0, 0.0024, 0.4, 4);
}

// The distances to the nearest two of some scattered sites, and the nearest one's random number.
vec3 mosaic(vec2 point) {
    vec3 found = vec3(9.0, 9.0, 0.0);
    for (int i = FIRST; i < 9; i++) {
        vec2 cell = floor(point) + vec2(i % 3 - 1, i / 3 - 1);
        vec3 dice = random3(cell, 9);
        float away = length(cell + dice.xy - point);
        found = away < found.x ? vec3(away, found.x, dice.z) : vec3(found.x, min(found.y, away), found.z);
    }
    return found;
}

// A fir tree with its foot at the origin.
float fir(vec2 point, float height) {
    float down = 1.0 - point.y / height;
    float tier = fract(down * 9.0 + abs(point.x) / height * -3.0 + step(0.0, point.x) * 0.4);
    float boughs = abs(point.x) - height * 0.21 * down * (0.5 + 0.5 * tier);
    float trunk = max(abs(point.x) - 0.012 * height * down, -point.y - 0.1 * height);
    return max(min(max(0.8 * boughs, 0.06 * height - point.y), trunk), point.y - height);
}

// A row of firs on the line y = 0.
float firs(vec2 point, float spacing, float height, int salt) {
    float nearest = 1.0;
    for (int i = FIRST - 1; i <= 1; i++) {
        int index = int(floor(point.x / spacing)) + i;
        vec3 dice = dice_for(index, salt);
        vec2 foot = vec2((float(index) + dice.x) * spacing, -0.08 * height);
        nearest = min(nearest, fir(point - foot, height * (0.55 + 0.45 * dice.y)));
    }
    return nearest;
}

// A flock of distant birds around the origin.
float birds(vec2 point, float spread, int salt) {
    float ink = 0.0;
    for (int i = FIRST; i < 7; i++) {
        vec3 dice = dice_for(i, salt);
        float span = 0.012 + 0.012 * dice.z;
        vec2 local = rotation(dice.x - 0.5) * (point - (dice.xy - 0.5) * spread * vec2(1.0, 0.6)) / span;
        float wing = abs(local.x);
        ink += stroke((local.y - wing * (1.1 - 0.85 * wing)) * span, 0.12 * span * saturate(1.0 - wing));
    }
    return saturate(ink);
}
