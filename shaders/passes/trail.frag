#version 330
#include "lib/color.glsl"
#include "lib/mask.glsl"

in vec3 v_across;
flat in vec3 v_light;

out vec4 out_color;

void main() {
    // Multisampling evaluates a little outside a thin triangle, so the inputs are clamped.
    float core = squared(saturate(1.0 - squared(v_across.x / max(v_across.y, 1e-6))));
    vec3 light = v_light * squared(saturate(v_across.z)) * core * (0.4 + 0.6 * core * core);
    out_color = vec4(encode_glow(light) * unmasked(), 1.0);
}
