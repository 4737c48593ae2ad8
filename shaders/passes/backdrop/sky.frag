#version 330
// Stretches the painted backdrop around the board.
#include "lib/color.glsl"

uniform sampler2D backdrop_map;

in vec2 v_uv;

layout(location = 0) out vec4 out_color;
layout(location = 1) out float out_mask;

void main() {
    vec3 color = texture(backdrop_map, v_uv).rgb;
#if HDR
    out_color = vec4(to_light(color), 1.0);
#else
    out_color = vec4(color * scene.brightness, 1.0);
#endif
    out_mask = 0.0;
}
