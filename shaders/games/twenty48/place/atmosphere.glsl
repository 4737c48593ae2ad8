// Dusk over a lake: a low sun behind the tray, banks of lit cloud, and the first stars.
#include "lib/grain.glsl"
#include "lib/random.glsl"

#define LOCAL_LIGHT
#define GLOWING_AIR

const vec3 SUN = vec3(0.3416, 0.0500, -0.9385);
const vec3 MOON = vec3(-0.4650, 0.2500, 0.8493);
const vec3 LANTERN_LIGHT = vec3(1.0, 0.42, 0.12);

// The dusk reddens as the board fills.
vec3 sunset() { return mix(vec3(1.0, 0.33, 0.10), vec3(0.9, 0.16, 0.06), squared(scene.tension)); }

float sunward(vec3 direction) { return 0.5 + 0.5 * dot(direction, SUN); }

vec3 haze(vec3 direction) {
    float near = squared(squared(sunward(direction))), nearer = squared(squared(squared(near)));
    vec3 light = mix(vec3(0.045, 0.050, 0.135), vec3(0.085, 0.052, 0.135), near) + 0.42 * sunset() * nearer * nearer;
    return light + 0.07 * scene.excitement * jewel(scene.excitement_color);
}

float stars(vec3 direction) {
    vec2 grid = direction.xz / (1.0 + abs(direction.y)) * 110.0;
    vec3 dice = random3(grid, 5);
    return falloff(0.0, 0.09, length(fract(grid) - 0.2 - 0.6 * dice.xy)) * saturate(dice.z * 9.0 - 8.0);
}

vec3 sky(vec3 direction) {
    float up = abs(direction.y), toward = sunward(direction), near = squared(squared(toward));
    float from_sun = distance(direction, SUN);
    vec3 light = mix(vec3(0.008, 0.020, 0.070), vec3(0.028, 0.042, 0.140), exp(-3.2 * up));
    light += vec3(0.22, 0.060, 0.085) * (0.25 + near) * exp(-9.0 * up);
    light += sunset() * vec3(0.9, 1.1, 1.0) * squared(squared(near)) * exp(-15.0 * up);
    light += sunset() * vec3(1.0, 1.35, 1.3) * 0.9 / (1.0 + 420.0 * from_sun * from_sun);
    light += 1.6 * stars(direction) * smoothstep(0.1, 0.4, up) * (1.0 - 0.7 * near);
    light += vec3(4.5, 2.7, 1.1) * falloff(0.020, 0.0225, from_sun);

    // A ceiling of cloud, whose edges toward the sun catch its light.
    vec2 ceiling = direction.xz / (up + 0.09) * vec2(0.022, 0.05) + scroll(1, 0);
    float cloud = grain(ceiling).cloud, beyond = grain(ceiling + SUN.xz * 0.006).cloud;
    float cover = smoothstep(0.5, 0.72, cloud) * smoothstep(0.02, 0.09, up);
    float edge = saturate(0.3 + 7.0 * (cloud - beyond));
    vec3 lining = mix(vec3(0.26, 0.09, 0.20), 1.25 * sunset(), near * exp(-3.5 * up));
    light = mix(light, vec3(0.045, 0.030, 0.095) + lining * edge, 0.85 * cover);

    float from_moon = distance(direction, MOON);
    light += vec3(0.75, 0.8, 1.0) * (2.5 * falloff(0.026, 0.028, from_moon) + 0.16 / (1.0 + 90.0 * from_moon * from_moon));
    return mix(light, haze(direction), direction.y < 0.0 ? 1.0 : exp(-55.0 * up));
}

// The lanterns on the water light whatever is low over it.
vec3 local_light(vec3 position, vec3 normal) {
    float near = 1.0 / (1.0 + 0.12 * squared(position.y) + 0.0006 * dot(position.xz, position.xz));
    return LANTERN_LIGHT * (0.15 + 0.3 * scene.growth) * near * (0.6 - 0.4 * normal.y);
}

// Mist that lies on the water, and rays that fan out from the sun.
vec3 glowing_air(vec3 position) {
    float mist = smoothstep(0.4, 0.75, grain(position.xz * 0.004 + scroll(3, 1), 2.0).cloud) * exp(-0.55 * position.y);
    vec3 off = unit(position - eye.position) - SUN;
    float ray = smoothstep(0.4, 0.8, grain(0.16 * unit(off).xy + scroll(0, 1), 2.0).cloud);
    return 0.010 * mist * (haze(unit(position - eye.position)) + 0.2 * LANTERN_LIGHT)
         + 0.0035 * sunset() * ray / (1.0 + 22.0 * dot(off, off));
}
