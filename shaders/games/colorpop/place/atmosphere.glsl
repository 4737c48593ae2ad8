// Deep blue water under a glittering surface, with shafts of sun and the caustics that it casts.
#include "lib/grain.glsl"

#define KEY_FILTER
#define LOCAL_LIGHT
#define GLOWING_AIR

const vec3 SUN = vec3(-0.0400, 0.7600, -0.6487);
const float SURFACE_OVER_EYE = 13.0;
const vec3 SUNLIGHT = vec3(0.30, 0.85, 0.95);

// From 0 to 1, as a chain runs.
float awake() { return scene.signals.x; }

// The sun fades as the reef's own light wakes, and as the stack nears the top.
float daylight() { return (1.0 - 0.78 * awake() * scene.flash) * (1.0 - 0.35 * squared(scene.tension)); }

vec3 haze(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, SUN), up = smoothstep(-0.35, 0.5, direction.y);
    vec3 light = mix(vec3(0.001, 0.052, 0.15), vec3(0.001, 0.040, 0.17), up) + vec3(0.0, 0.2, 0.27) * up * squared(squared(sunward * sunward));
    // Shafts fan out from the sun.
    vec2 round_sun = unit(direction - SUN * dot(direction, SUN)).xz;
    float veil = grain(0.4 * round_sun + scroll(2, 1), 1.0).cloud;
    vec2 bands = 0.5 + 0.5 * wave(vec2(31.0, 53.0) * angle_of(round_sun) + vec2(21.0, -29.0) * scene.phase + 7.0 * veil);
    light += SUNLIGHT * 0.3 * veil * bands.x * (0.35 + 0.65 * bands.y) * up * up * (0.2 + squared(squared(sunward)));
    // Danger comes down from the surface as a crimson stain.
    float danger = squared(scene.tension);
    light *= daylight() * mix(vec3(1.0), vec3(1.0, 0.45, 0.85), danger);
    light += danger * vec3(0.17, 0.0, 0.0) * squared(up * up);
    return light + (0.025 * scene.excitement * jewel(scene.excitement_color) + awake() * vec3(0.004, 0.0, 0.04)) * (0.3 + up);
}

// A net of bright lines, each mesh of which is about a unit wide.
float caustics(vec2 point, float level) {
    point = point / 16.0 + 0.1 * grain(point / 41.0 + scroll(9, 5), level + 2.0).slope;
    float walls = grain(point + scroll(7, -4), level).wall, more = grain(0.73 * point.yx + scroll(-6, 5), level).wall;
    float line = 1.0 / (1.0 + 16.0 * walls), other = 1.0 / (1.0 + 16.0 * more);
    return 0.5 * (line * line + other * other) + 2.6 * line * other;
}

vec3 sky(vec3 direction) {
    float up = max(direction.y, 0.02), reach = SURFACE_OVER_EYE / up;
    vec2 overhead = direction.xz * reach;
    float level = clamp(log2(reach / 22.0), 0.0, 5.0), sunward = saturate(dot(direction, SUN));
    vec2 slope = grain(overhead * 0.009 + scroll(3, 5), level).slope + 0.9 * grain(overhead * 0.031 + scroll(-11, 7), level).slope;
    // The sky shows wherever a wave's underside is turned far enough toward the eye.
    float opening = dot(slope, direction.xz) + 0.3 * up + 0.5 * up * up + 0.2 * sunward * sunward - 0.22;
    vec3 surface = SUNLIGHT * (0.09 * smoothstep(-0.3, 0.3, opening) + 0.4 * squared(smoothstep(0.1, 0.5, opening)) * (0.25 + sunward))
                 + vec3(1.6, 2.2, 2.1) * smoothstep(0.42, 0.9, opening) * squared(sunward);
    return haze(direction) + surface * squared(daylight()) * exp(-0.02 * reach) * smoothstep(0.06, 0.25, direction.y);
}

vec3 key_filter(vec3 position) {
#if MESHES
    vec2 on_sand = position.xz - scene.key_direction.xz * (position.y / scene.key_direction.y);
    float level = clamp(log2(distance(position, eye.position) / 30.0 + 1e-3), 0.0, 4.0);
    // They come to a focus on the sand, and are gentle higher up, where the jellies are.
    float focus = 0.3 + 0.7 * falloff(1.0, 9.0, position.y);
    return daylight() * mix(vec3(1.0), vec3(0.34, 0.52, 0.68) + vec3(1.5, 1.7, 1.5) * caustics(0.7 * on_sand, level), focus);
#else
    return vec3(daylight());
#endif
}

// Warm light that the sand throws back, which keeps the corals' reds alive in all the blue.
vec3 local_light(vec3 position, vec3 normal) {
    return daylight() * vec3(0.22, 0.14, 0.11) * (0.75 - 0.25 * normal.y) / (1.0 + 0.002 * dot(position.xz, position.xz));
}

vec3 glowing_air(vec3 position) {
    vec2 on_sand = position.xz - SUN.xz * (position.y / SUN.y);
    float shaft = smoothstep(0.6, 0.72, grain(on_sand * 0.017 + scroll(2, 1), 3.0).cloud);
    return SUNLIGHT * 0.02 * daylight() * shaft * smoothstep(-3.0, 16.0, position.y) * falloff(14.0, 34.0, length(position.xz));
}
