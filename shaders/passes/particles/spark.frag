#version 330
#include "lib/color.glsl"
#include "lib/mask.glsl"

in vec2 v_corner;
flat in vec3 v_light;

out vec4 out_color;

void main() {
    out_color = vec4(encode_glow(v_light * squared(saturate(1.0 - dot(v_corner, v_corner)))) * unmasked(), 1.0);
}
