#version 330
// The environment as a GGX surface of some roughness reflects it, seen square on.
#include "lib/math.glsl"
#include "lib/place/octahedron.glsl"

const int SAMPLES = 64;

uniform sampler2D source;
uniform float roughness;

in vec2 v_uv;

out vec4 out_color;

void main() {
    vec3 normal = from_octahedron(v_uv);
    vec3 right = normalize(cross(abs(normal.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), normal));
    mat3 frame = mat3(right, cross(normal, right), normal);
    float alpha = roughness * roughness;
    int samples = roughness > 0.0 ? SAMPLES : 1;
    // Each sample reads a level as coarse as its share of the lobe.
    float level = log2(1.0 + 0.15 * alpha * float(textureSize(source, 0).x));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < samples; i++) {
        vec2 disc = spiral(i, SAMPLES);
        vec3 facet = normalize(vec3(alpha * disc, sqrt(1.0 - dot(disc, disc))));
        vec3 light = reflect(vec3(0.0, 0.0, -1.0), facet);
        sum += max(light.z, 0.0) * vec4(textureLod(source, to_octahedron(frame * light), level).rgb, 1.0);
    }
    out_color = sum / sum.a;
}
