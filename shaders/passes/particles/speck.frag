#version 330
#include "lib/mask.glsl"

flat in vec3 v_light;

out vec4 out_color;

void main() {
    out_color = vec4(v_light * unmasked(), 1.0);
}
