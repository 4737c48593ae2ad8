#version 330
// Adds the coarser levels, blurred once more, to the finest one.
#include "lib/bloom.glsl"
#include "lib/color.glsl"
#include "lib/taps.glsl"

uniform sampler2D bloom_map;  // the finest level

void main() {
    vec3 light = diagonal_taps(0.75) + texelFetch(bloom_map, ivec2(gl_FragCoord.xy), 0).rgb;
    out_color = vec4(pack_bloom(light) + dither(gl_FragCoord.xy), 1.0);
}
