// Deep blue water under a glittering surface, with shafts of sun and the caustics that it casts.
#include "lib/grain.glsl"

#define KEY_FILTER
#define LOCAL_LIGHT
#define GLOWING_AIR

const vec3 SUN = vec3(-0.2700, 0.7800, -0.5645);
const float SURFACE_OVER_EYE = 13.0;
const vec3 SUNLIGHT = vec3(0.30, 0.85, 0.95);

// From 0 to 1, as a chain runs.
float awake() { return scene.signals.x; }

// The sun fades as the reef's own light wakes, and as the stack nears the top.
float daylight() { return 1.0 - 0.55 * awake() * scene.flash - 0.35 * squared(scene.tension); }

vec3 haze(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, SUN), up = smoothstep(-0.3, 0.55, direction.y);
    vec3 light = mix(vec3(0.002, 0.022, 0.070), vec3(0.004, 0.105, 0.26), up) + vec3(0.02, 0.36, 0.40) * up * squared(squared(sunward) * sunward);
    // Shafts fan out from the sun.
    vec2 round_sun = unit(direction - SUN * dot(direction, SUN)).xz;
    float shaft = grain(0.33 * round_sun + scroll(2, 1), 1.5).cloud * grain(0.21 * round_sun + scroll(-3, 1), 1.5).cloud;
    light += SUNLIGHT * 0.17 * smoothstep(0.2, 0.48, shaft) * up * (0.15 + squared(sunward) * sunward);
    light = mix(light, luminance(light) * vec3(1.5, 0.35, 0.95), 0.7 * squared(scene.tension));
    return light * daylight() + (0.06 * scene.excitement * jewel(scene.excitement_color) + awake() * vec3(0.008, 0.0, 0.035)) * (0.4 + up);
}

// A net of bright lines, each mesh of which is about a unit wide.
float caustics(vec2 point, float level) {
    point = point / 16.0 + 0.045 * grain(point / 37.0 + scroll(9, 5), level).slope;
    float walls = grain(point + scroll(7, -4), level).wall, more = grain(0.73 * point.yx + scroll(-6, 5), level).wall;
    return squared(falloff(0.0, 0.24, walls)) + 0.6 * squared(falloff(0.0, 0.2, more));
}

vec3 sky(vec3 direction) {
    float up = max(direction.y, 0.02), reach = SURFACE_OVER_EYE / up;
    vec2 overhead = direction.xz * reach;
    float level = clamp(log2(reach / 22.0), 0.0, 5.0), sunward = saturate(dot(direction, SUN));
    float swell = grain(overhead * 0.006 + scroll(2, 3), level).cloud;
    float glitter = caustics(0.3 * overhead, 0.5 * level) * smoothstep(0.3, 0.7, swell);
    vec3 surface = SUNLIGHT * (0.3 * swell * up + glitter * (0.3 + 1.7 * squared(sunward * sunward)))
                 + vec3(2.6, 3.2, 3.0) * (0.5 + glitter) / (1.0 + 260.0 * squared(1.0 - sunward) + 40.0 * (1.0 - sunward));
    return haze(direction) + surface * daylight() * exp(-0.022 * reach) * smoothstep(0.05, 0.2, direction.y);
}

vec3 key_filter(vec3 position) {
#if MESHES
    vec2 on_sand = position.xz - scene.key_direction.xz * (position.y / scene.key_direction.y);
    float level = clamp(log2(distance(position, eye.position) / 30.0 + 1e-3), 0.0, 4.0);
    // They come to a focus on the sand, and are gentle higher up, where the jellies are.
    float focus = 0.3 + 0.7 * falloff(1.0, 9.0, position.y);
    return daylight() * mix(vec3(1.0), vec3(0.36, 0.50, 0.60) + vec3(1.5, 1.7, 1.5) * caustics(0.6 * on_sand, level), focus);
#else
    return vec3(daylight());
#endif
}

// Warm light that the sand throws back, which keeps the corals' reds alive in all the blue.
vec3 local_light(vec3 position, vec3 normal) {
    return vec3(0.20, 0.13, 0.11) * (0.75 - 0.25 * normal.y) / (1.0 + 0.002 * dot(position.xz, position.xz));
}

vec3 glowing_air(vec3 position) {
    vec2 on_sand = position.xz - SUN.xz * (position.y / SUN.y);
    float shaft = smoothstep(0.58, 0.8, grain(on_sand * 0.011 + scroll(2, 1), 3.0).cloud);
    return SUNLIGHT * 0.011 * daylight() * shaft * smoothstep(-3.0, 24.0, position.y);
}
