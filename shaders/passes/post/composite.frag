#version 330
// The scene as it is, or with BENT as shock rings bend it, with its blur, shafts and bloom, for the display.
#include "lib/bloom.glsl"
#include "lib/color.glsl"
#include "lib/distortion.glsl"

uniform sampler2D light_map, mask_map, bloom_map, blur_map, shaft_map;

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
#if BLURRED
    vec4 blurred = texture(blur_map, v_uv);
    light = mix(light, blurred.rgb, blurred.a);
#endif
#if SHAFTS
    // Four taps smooth away the pattern in which the rays' steps are staggered.
    vec2 reach = 1.0 / vec2(textureSize(shaft_map, 0)), turned = vec2(reach.x, -reach.y);
    light += 0.25 * (1.0 - mask) * (texture(shaft_map, v_uv + reach) + texture(shaft_map, v_uv - reach)
                                  + texture(shaft_map, v_uv + turned) + texture(shaft_map, v_uv - turned)).rgb;
#endif
#if BLOOM
    light += unpack_bloom(texture(bloom_map, v_uv).rgb) * (1.0 - mask);
#endif
    out_color = vec4(to_display(light) * scene.brightness + dither(gl_FragCoord.xy), 1.0);
}
