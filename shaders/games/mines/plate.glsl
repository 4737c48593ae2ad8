// A slate under a number. Only its edge glows, so the digit keeps its contrast.
#define MATT
#define DISTANT
#include "games/mines/board.glsl"

void paint(inout Surface surface) {
    float outside = rounded_box(surface.local.xy, surface.half_size.xy - 0.04, 0.13);
    float edge = filament(surface, outside, 0.018) + 0.25 * smoothstep(-0.25, 0.0, outside);
    vec3 hue = surface.albedo / max(strongest(surface.albedo), 1e-3);
    surface.emission = 0.25 * surface.albedo
        + edge * (hue * hue * (0.035 + surface.glow) + to_light(GOLD) * 1.4 * squared(surface.custom.w) * edge * scene.flash);
#if MESHES
    surface.albedo *= 0.2 + 1.4 * grain(surface.position.xy * vec2(0.2, 0.5)).cloud;
#endif
    surface.specular = 0.12;
    surface.roughness = 0.6;
}
