#version 330
// The scene as it is, or with BENT as shock rings bend it, and its bloom, for the display.
#include "lib/bloom.glsl"
#include "lib/color.glsl"
#include "lib/distortion.glsl"

uniform sampler2D light_map, mask_map, bloom_map;

in vec2 v_uv;

out vec4 out_color;

void main() {
#if BENT
    vec2 uv = distorted(v_uv);
    vec3 light = texture(light_map, uv).rgb;
    float mask = texture(mask_map, uv).r;
#else
    vec3 light = texelFetch(light_map, ivec2(gl_FragCoord.xy), 0).rgb;
    float mask = texelFetch(mask_map, ivec2(gl_FragCoord.xy), 0).r;
#endif
#if BLOOM
    light += unpack_bloom(texture(bloom_map, v_uv).rgb) * (1.0 - mask);
#endif
    out_color = vec4(to_display(light) * scene.brightness + dither(gl_FragCoord.xy), 1.0);
}
