#include "lib/math.glsl"
#include "lib/scene.glsl"

// Gamma 2 stands in for sRGB. It is applied both ways, so an unlit colour comes out unchanged.
vec3 to_light(vec3 color) { return color * color; }

// The Khronos PBR Neutral curve: it keeps hues, and rolls only the brightest off toward white.
vec3 to_display(vec3 light) {
    const float KNEE = 0.76, ROOM = 1.0 - KNEE, SHEEN = 0.04, BLEACHING = 0.15;
    // The sheen that every surface reflects is taken off again. Half of it is, so that the shadows
    // of a night scene keep their colour.
    float least = min(min(light.r, light.g), min(light.b, 2.0 * SHEEN));
    light = max(light - 0.5 * (least - least * least / (4.0 * SHEEN)), 0.0);
    float peak = max(strongest(light), KNEE), rolled = 1.0 - ROOM * ROOM / (peak + ROOM - KNEE);
    return sqrt(mix(vec3(rolled), light * (rolled / peak), 1.0 / (BLEACHING * (peak - rolled) + 1.0)));
}

float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

// A colour for dim light. Dim yellow and orange read as brown, so they lean to crimson instead.
vec3 jewel(vec3 color) {
    vec3 light = to_light(color);
    float warmth = saturate(min(light.r, light.g) - light.b);
    return light + warmth * vec3(0.0, -0.85, 0.42);
}

// What a pass writes: light on the HDR tiers, the finished colour on the others.
vec3 encode(vec3 light) {
#if HDR
    return light;
#else
    return to_display(light) * scene.brightness;
#endif
}

// How much this light would brighten the finished colour of a dark ground.
vec3 brightening(vec3 light) {
    const float GROUND = 0.2;
    return sqrt(light / (1.0 + 0.4 * strongest(light)) + GROUND * GROUND) - GROUND;
}

// What an additive pass writes. Without HDR it adds to finished colours.
vec3 encode_glow(vec3 light) {
#if HDR
    return light;
#else
    return brightening(light) * scene.brightness;
#endif
}

// Half an 8-bit step either way, in a low-discrepancy pattern, against banding.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
