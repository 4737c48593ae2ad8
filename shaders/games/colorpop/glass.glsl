// The tank's glass. Whichever wall is behind the jellies is smoked, so that they stand out from any side.
#define UNLABELLED
#include "lib/grain.glsl"

const vec3 SMOKE = vec3(0.004, 0.016, 0.036);
const float SMOKE_OPACITY = 0.93;

void paint(inout Surface surface) {
    vec2 at = surface.position.xy, cell = abs(fract(at + 0.5) - 0.5);
    float is_pane = float(int(surface.part + 0.5) == PANE) * abs(surface.normal.z);
    float etched = is_pane * (0.5 * coverage(surface, cell.x - 0.012) + 2.0 * coverage(surface, length(cell) - 0.035));
    float frost = grain(at * vec2(0.09, 0.03)).cloud, grazing = 1.0 - abs(dot(local_view(surface), surface.normal));
    surface.roughness = 0.08;
    if (gl_FrontFacing) {
        float streak = smoothstep(0.55, 1.0, wave(0.8 * at.x + 0.45 * at.y + 0.2 * (board.eye.x + board.eye.y)));
        surface.albedo = vec3(1.0);
        surface.transmission = 1.0;
        surface.specular = 0.4;
        surface.emission = vec3(0.25, 0.8, 0.9) * (0.007 * streak + 0.25 * squared(squared(grazing)));
    } else {
        surface.albedo = SMOKE * (0.6 + 1.6 * frost + etched);
        surface.emission = SMOKE * (0.3 * etched + 0.04 * max(at.y, 0.0));
        surface.specular = 0.05;
        surface.alpha = SMOKE_OPACITY;
    }
}
