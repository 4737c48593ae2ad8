// A loose stone. Light leaks from its joints. custom.xyz varies it, and custom.w is a passing wave.
#define UNLABELLED
#define DISTANT
#include "games/blockfall/place/masonry.glsl"

void paint(inout Surface surface) {
    vec3 across = surface.local / surface.half_size;
    float detail = 1.0 / (1.0 + 5.0 * squared(surface.pixel * FLUTES / surface.half_size.x) / FLUTES);
    surface.albedo *= 0.9 + 0.16 * surface.custom.x;
    if (is(surface, FLUTED)) {
        float flute = 2.0 * fract(surface.uv.x * FLUTES) - 1.0, hollow = (1.0 - flute * flute) * detail;
        bump(surface, vec3(surface.local_normal.z, 0.0, -surface.local_normal.x) * (1.6 * flute * sqrt(hollow)));
        surface.occlusion *= 1.0 - 0.45 * hollow;
    }
    masonry(surface, surface.local * 0.06 + surface.custom.xyz);
    if (is(surface, CARVED) && surface.glow > 0.0) {  // a sunk panel round a gilded lozenge
        float lozenge = abs(across.y) + abs(across.z), sunk = falloff(0.6, 0.68, max(abs(across.y), abs(across.z)));
        surface.albedo = mix(surface.albedo * (1.0 - 0.45 * sunk), GOLD, falloff(0.36, 0.44, lozenge));
    }
    vec3 ember = mix(CANDLE_LIGHT, DANGER_LIGHT, squared(scene.tension));
    if (is(surface, JOINT)) {
        float core = saturate(1.15 - length(across * (1.0 - abs(surface.local_normal))));
        surface.emission = ember * surface.glow * (0.01 + 7.0 * core * core * core * surface.albedo.r);
    }
    surface.emission += 0.5 * surface.custom.w * surface.albedo * surface.occlusion * jewel(scene.excitement_color);
    melt(surface);
}
