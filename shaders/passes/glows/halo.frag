#version 330
#include "lib/color.glsl"
#include "lib/mask.glsl"

in vec2 v_corner;
flat in vec4 v_light_ring;

out vec4 out_color;

void main() {
    float inward = saturate(1.0 - length(v_corner));
    float ring = v_light_ring.a;
    // A ring has a hard front and a long tail behind it.
    float depth = inward / max(ring, 1e-4);
    float tail = squared(saturate(1.14 - depth));
    float shape = ring > 0.0 ? saturate(depth * 12.0) * tail * (0.07 + 0.6 * squared(tail * tail))
                             : inward * inward * inward;
    out_color = vec4(encode_glow(v_light_ring.rgb * shape) * unmasked(), 1.0);
}
