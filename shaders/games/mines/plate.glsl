// Dark glass under a number. Only its edge glows, so the digit keeps its contrast.
#define MATT
#include "games/mines/board.glsl"

const vec3 POOL_FLOOR = vec3(0.0, 0.010, 0.030);

void paint(inout Surface surface) {
    float outside = rounded_box(surface.local.xy, surface.half_size.xy - 0.04, 0.13);
    float edge = filament(surface, outside, 0.018) + 0.25 * smoothstep(-0.25, 0.0, outside);
    vec3 hue = surface.albedo / max(strongest(surface.albedo), 1e-3);
    hue *= hue;
    surface.emission = edge * (hue * (0.035 + surface.glow) + to_light(GOLD) * 1.4 * squared(surface.custom.w) * edge * scene.flash);
    // The corners are painted round: hundreds of rounded meshes would cost a CPU most of a frame.
    float glass = coverage(surface, outside - 0.04);
    surface.albedo = mix(POOL_FLOOR, surface.albedo, glass);
    surface.emission *= glass;
    surface.specular = 0.12 * glass;
}
