// The light of the place all round, as gfx/gpu/environment.py captured it.
#include "lib/place/octahedron.glsl"
#include "lib/scene.glsl"

// What a white matt face gives back.
vec3 ambient(vec3 n) {
    vec4 sum = scene.ambient[0] + scene.ambient[1] * n.x + scene.ambient[2] * n.y + scene.ambient[3] * n.z
             + scene.ambient[4] * (n.x * n.y) + scene.ambient[5] * (n.y * n.z) + scene.ambient[6] * (n.z * n.x)
             + scene.ambient[7] * (n.y * n.y) + scene.ambient[8] * (n.x * n.x - n.z * n.z);
    return max(sum.rgb, 0.0);
}

uniform sampler2D environment_map;

vec3 environment(vec3 direction, float roughness) {
    return textureLod(environment_map, to_octahedron(direction), roughness * float(ENVIRONMENT_LEVELS - 1)).rgb;
}
