// Air that glows in the picture's colours, under a night sky. In a flood the picture is the sky.
#include "lib/grain.glsl"
#include "lib/random.glsl"
#include "games/blockfall/place/hall.glsl"

#define KEY_FILTER
#define LOCAL_LIGHT
#define GLOWING_AIR

const vec3 NIGHT = vec3(0.004, 0.006, 0.028);
const vec3 BACK_LIGHT = vec3(0.55, 0.5, 0.75);
const float HAZE_BLUR = 0.15;
const vec2 BEAM_SLANT = vec2(0.546, 0.0);  // sideways for each unit down

vec3 haze(vec3 direction) {
    float flood_here = flooded(direction, eye.position), low = 1.0 / (1.0 + 70.0 * direction.y * direction.y);
    vec3 picture = panorama(direction, HAZE_BLUR * (1.0 - flood_here));
    vec3 light = NIGHT + (0.014 + 0.2 * low) * mix(hue_of(picture), MIST, 0.55 - 0.3 * scene.tension)
               + 0.04 * low * scene.excitement * jewel(scene.excitement_color);
    return mix(light, FLOOD_GAIN * picture, flood_here);
}

vec3 sky(vec3 direction) {
    vec2 overhead = direction.xz / (1.0 + abs(direction.y));
    vec3 dice = random3(overhead * 90.0, 5);
    float star = falloff(0.0, 0.1, length(fract(overhead * 90.0) - 0.2 - 0.6 * dice.xy)) * saturate(dice.z * 9.0 - 8.0);
    float cloud = grain(overhead * 0.35 + scroll(1, 0), 1.0).cloud, high = smoothstep(0.03, 0.4, direction.y);
    vec3 light = haze(direction) * mix(1.0, 0.2 + 3.2 * cloud * cloud, high) + 1.2 * star * high;
    // A moon, where the key light comes from.
    float from_key = distance(direction, scene.key_direction);
    light += vec3(0.8, 0.8, 1.0) * (4.0 * falloff(0.05, 0.054, from_key) + 0.5 / (1.0 + 40.0 * from_key * from_key)) * high;
    return mix(light, FLOOD_GAIN * panorama(direction, 0.0), flooded(direction, eye.position));
}

float beyond_board(vec3 position) { return smoothstep(20.0, 45.0, length(position.xz)); }

// The key is a pool of light on the board. The foot of the arcade gets some of it, warmed, and all
// that is higher or farther only a cold trace.
vec3 key_filter(vec3 position) {
    float arcade = falloff(72.0, 105.0, length(position.xz)) * falloff(8.0, 42.0, position.y) * (1.0 - 0.7 * flood() * flood_light());
    return mix(vec3(1.0), vec3(0.03, 0.045, 0.12) + vec3(0.6, 0.47, 0.42) * arcade, beyond_board(position));
}

// The windows light the stones from outside. The board lights them from inside, and in a flood it
// throws its picture on them.
vec3 local_light(vec3 position, vec3 normal) {
#if MESHES
    vec3 outward = unit(position - BOARD_CENTER);
    float facing = dot(normal, outward), flood_here = flooded(unit(position - eye.position), eye.position);
    vec3 picture = panorama(outward, mix(0.08, 0.004, flood_here));
    vec3 light = hue_of(picture) * (1.2 + flood_here) * squared(squared(saturate(0.72 + 0.6 * facing)))
               + CANDLE_LIGHT * (0.02 + 0.1 * scene.growth) * saturate(-facing) / (1.0 + 0.012 * squared(position.y - 20.0))
               + (0.35 * flood_here * picture + 0.12 * scene.excitement * jewel(scene.excitement_color)) * saturate(0.3 - facing);
    vec3 behind_board = BACK_LIGHT * squared(saturate(dot(normal, vec3(0.45, 0.4, -0.8))));
    return mix(behind_board, light, beyond_board(position));
#else
    return vec3(0.0);
#endif
}

// Slanting rays through the broken dome, and mist on the floor.
vec3 glowing_air(vec3 position) {
    vec2 foot = position.xz + BEAM_SLANT * position.y;
    float ray = smoothstep(0.62, 0.72, grain(foot * 0.005 + scroll(1, 0), 2.0).cloud);
    float mist = smoothstep(0.4, 0.75, grain(position.xz * 0.004 + scroll(3, 1), 2.0).cloud) * exp(-0.4 * position.y);
    vec3 color = mix(jewel(scene.accent), vec3(1.0, 0.8, 0.6), 0.4);
    return color * (0.0016 * ray * falloff(15.0, 55.0, position.y) * (1.0 + scene.excitement) + 0.002 * mist) * beyond_board(position);
}
