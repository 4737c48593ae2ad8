// A slate under a number. Only its edge glows, so the digit keeps its contrast.
#define MATT
#define DISTANT
#if !MESHES
#define UNLIT
#endif
#include "games/mines/board.glsl"
#include "lib/grain.glsl"

void paint(inout Surface surface) {
    float outside = rounded_box(surface.local.xy, surface.half_size.xy - 0.04, 0.13);
    float edge = filament(surface, outside, 0.018) + 0.25 * smoothstep(-0.25, 0.0, outside);
    vec3 hue = surface.albedo / max(strongest(surface.albedo), 1e-3);
    surface.emission = (MESHES == 1 ? 0.25 : 0.7) * surface.albedo
        + edge * (hue * hue * (0.035 + surface.glow) + to_light(GOLD) * 1.4 * squared(surface.custom.w) * edge * scene.flash);
#if MESHES
    Grain cleft = grain(surface.position.xy * vec2(0.24, 0.34));
    bump(surface, vec3(0.5 * cleft.slope, 0.0));
    if (kind_of(surface.custom) == BLOWN) {  // charred toward the middle, and glowing in its cracks
        float unburnt = max(falloff(0.0, 0.16, cleft.wall), smoothstep(-0.3, -0.02, outside));
        surface.emission *= 0.15 + 1.3 * unburnt;
        surface.albedo *= 0.15 + 0.6 * unburnt;
    }
    surface.albedo *= 2.0 * cleft.cloud;
#endif
    surface.specular = 0.12;
    surface.roughness = 0.6;
}
