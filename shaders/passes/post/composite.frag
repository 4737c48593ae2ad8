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
    vec4 drawn = texture(light_map, uv);
    float mask = texture(mask_map, uv).r;
#else
    vec4 drawn = texelFetch(light_map, ivec2(gl_FragCoord.xy), 0);
    float mask = texelFetch(mask_map, ivec2(gl_FragCoord.xy), 0).r;
#endif
    vec3 light = drawn.rgb;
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
#if ALPHA
    // Where nothing is covered, light is a glow on a ground that is not known yet.
    float covered = saturate(drawn.a);
    vec3 color = mix(min(brightening(light), to_display(light)), to_display(light), covered);
    out_color = vec4(color * scene.brightness + covered * dither(gl_FragCoord.xy), covered);
#else
    out_color = vec4(to_display(light) * scene.brightness + dither(gl_FragCoord.xy), 1.0);
#endif
}
