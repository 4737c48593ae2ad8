#version 330
#include "lib/color.glsl"
#include "lib/mask.glsl"

in float v_across;
in vec3 v_light;

out vec4 out_color;

void main() {
    // Multisampling evaluates a little outside a thin triangle, so both inputs are clamped.
    float core = squared(saturate(1.0 - squared(v_across)));
    vec3 light = clamp(v_light, 0.0, 16.0) * core * (0.4 + 0.6 * core * core);
    out_color = vec4(encode_glow(light) * unmasked(), 1.0);
}
