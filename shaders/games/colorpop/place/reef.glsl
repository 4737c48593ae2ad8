// How the life of the reef answers the play.
#include "lib/place/atmosphere.glsl"
#include "lib/place/ripples.glsl"

const float WAVE_UNITS_PER_SECOND = 26.0, WAVE_WIDTH = 20.0;
const float WAKING_REACH = 60.0;                   // from the tank, at the height of a chain
const vec3 ABSORPTION = vec3(0.034, 0.006, 0.0);   // for each unit of water; red goes first

Swell reef_swell(vec3 position) { return swell_at(position, WAVE_UNITS_PER_SECOND, WAVE_WIDTH); }

// How brightly a living thing glows. Each link of a chain wakes those further out, and each level
// leaves more of them awake. `own` is its own number from 0 to 1.
float woken(vec3 position, float own) {
    float turn = 0.5 * length(position.xz) / WAKING_REACH + 0.5 * own;
    return smoothstep(0.0, 0.12, 0.08 + awake() - turn) * (0.7 + 0.8 * awake()) * (0.3 + 0.7 * scene.flash)
         + 0.3 * smoothstep(0.0, 0.3, scene.growth - own);
}

// The colour of that glow, which turns to red as a warning.
vec3 living_light(float own) {
    vec3 light = mix(vec3(1.0, 0.05, 0.55), vec3(0.02, 0.6, 1.0), smoothstep(0.3, 0.42, own));
    light = mix(light, vec3(0.1, 1.0, 0.35), smoothstep(0.75, 0.87, own));
    return mix(light, vec3(1.0, 0.08, 0.12), squared(scene.tension) * (1.0 - awake()));
}

vec3 through_water(vec3 position) { return exp(-ABSORPTION * max(distance(position, eye.position) - scene.fog_start, 0.0)); }

// The surge that all soft things lean with.
vec3 surge(vec3 position) {
    vec2 sway = sin(vec2(86.0, 61.0) * scene.phase + 0.21 * position.xz + 0.4 * position.y);
    return vec3(sway.x, 0.0, 0.6 * sway.y) * (1.0 + scene.tension) + 2.0 * reef_swell(position).outward;
}
