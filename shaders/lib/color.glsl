#include "lib/math.glsl"
#include "lib/scene.glsl"

// Gamma 2 stands in for sRGB. It is applied both ways, so an unlit colour comes out unchanged.
vec3 to_light(vec3 color) { return color * color; }

// Leaves all but the brightest colours alone, then rolls off toward white.
vec3 to_display(vec3 light) {
    const float KNEE = 0.8;
    float peak = max(strongest(light), 1e-5);
    float over = max(peak - KNEE, 0.0);
    float rolled = min(peak, KNEE) + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
    float bleach = over * over / (over * over + 9.0);
    return sqrt(mix(light * (rolled / peak), vec3(rolled), bleach));
}

// What a pass writes: light on the HDR tiers, the finished colour on the others.
vec3 encode(vec3 light) {
#if HDR
    return light;
#else
    return to_display(light) * scene.brightness;
#endif
}

// The same for additive passes. Without HDR they add to finished colours, so this is how much
// the light would brighten a dark ground.
vec3 encode_glow(vec3 light) {
#if HDR
    return light;
#else
    const float GROUND = 0.2;
    return (sqrt(light / (1.0 + 0.4 * strongest(light)) + GROUND * GROUND) - GROUND) * scene.brightness;
#endif
}

// Half an 8-bit step either way, in a low-discrepancy pattern, against banding.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
