// A place's atmosphere file gives, in the place's coordinates and as light:
//   vec3 sky(vec3 direction)     what is seen where there is no scenery, all round and below
//   vec3 haze(vec3 direction)    what the distance fades to
// It may define any of these words, and then gives the function too:
//   KEY_FILTER    vec3 key_filter(vec3 position)    the share of the key light that arrives
//   LOCAL_LIGHT   vec3 local_light(vec3 position, vec3 normal)    more light, with no shadow
//   GLOWING_AIR   vec3 glowing_air(vec3 position)    what a unit of air adds to the light shafts
// Vertex shaders include it too, so it cannot use `dFdx`, `dFdy` or `fwidth`.
#include "lib/color.glsl"
#include "lib/eye.glsl"
#include ATMOSPHERE

#ifndef KEY_FILTER
vec3 key_filter(vec3 position) { return vec3(1.0); }
#endif
#ifndef LOCAL_LIGHT
vec3 local_light(vec3 position, vec3 normal) { return vec3(0.0); }
#endif

// The share of a point's light that reaches the eye through fog that thins with height.
float clearness(vec3 position) {
    // The mirror's eye is under the water, and its ray stands for one that bounces off it.
    float low = abs(eye.position.y) * eye.is_direct * scene.fog_thinning;
    float high = max(position.y, 0.0) * scene.fog_thinning, apart = abs(high - low) + 1e-3;
    float mean = exp(-min(low, high)) * (1.0 - exp(-apart)) / apart;
    return exp(-scene.fog_density * mean * max(distance(position, eye.position) - scene.fog_start, 0.0));
}
