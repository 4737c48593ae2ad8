#version 330
#include "lib/color.glsl"
#include "lib/mask.glsl"
#include "passes/glows/halo_reach.glsl"

in vec2 v_corner;
flat in vec4 v_light_ring;

out vec4 out_color;

void main() {
    float inward = saturate(1.0 - length(v_corner));
#if RING_SEGMENTS > 0
    // A ring has a hard front and a long tail behind it.
    float depth = inward / max(v_light_ring.a, 1e-4), tail = squared(saturate(1.14 - depth));
    float shape = saturate(depth * 12.0) * tail * (0.07 + 0.6 * squared(tail * tail));
#else
    float shape = max(inward * inward * inward - squared(1.0 - HALO_REACH) * (1.0 - HALO_REACH), 0.0);
#endif
    out_color = vec4(encode_glow(v_light_ring.rgb * shape) * unmasked(), 1.0);
}
