#version 330
// The scene, and the radius of each pixel's circle of confusion: negative in front of the focus.
#include "lib/depth.glsl"

const float BRIGHTEST = 10.0;

uniform sampler2D light_map;

in vec2 v_uv;

out vec4 out_color;

void main() {
    out_color = vec4(min(texture(light_map, v_uv).rgb, BRIGHTEST), max(1.0 - nearness(v_uv), -1.0));
}
