#version 330
// Keeps the light above 1: emission and highlights, but never a label.
#include "lib/math.glsl"

const float BRIGHTEST = 8.0;  // so that one hot pixel cannot flicker as a blob

uniform sampler2D light_map;

in vec2 v_uv;

out vec4 out_color;

vec3 excess(float x, float y) {
    vec3 light = texture(light_map, v_uv + vec2(x, y) / vec2(textureSize(light_map, 0))).rgb;
    float peak = max(strongest(light), 1.0);
    return light * (min(peak - 1.0, BRIGHTEST) / peak);
}

void main() {
    vec3 sum = excess(-1.0, -1.0) + excess(1.0, -1.0) + excess(-1.0, 1.0) + excess(1.0, 1.0);
    out_color = vec4(0.25 * sum, 1.0);
}
