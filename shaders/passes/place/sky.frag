#version 330
#include "lib/place/atmosphere.glsl"

in vec3 v_ray;

layout(location = 0) out vec4 out_color;
layout(location = 1) out float out_mask;

void main() {
    out_color = vec4(encode(max(sky(normalize(v_ray)), 0.0)), 1.0);
    out_mask = 0.0;
}
