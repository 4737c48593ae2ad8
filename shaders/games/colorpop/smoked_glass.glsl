// Whichever walls of the tank are behind the jellies are smoked, so that they stand out from any side.
#define UNLABELLED
#include "lib/grain.glsl"

const vec3 SMOKE = vec3(0.035, 0.085, 0.15);

void paint(inout Surface surface) {
    vec2 at = surface.position.xy, cell = abs(fract(at + 0.5) - 0.5);
    float is_pane = float(int(surface.part + 0.5) == PANE) * abs(surface.normal.z);
    float etched = is_pane * (0.4 * coverage(surface, cell.x - 0.012) + 1.6 * coverage(surface, length(cell) - 0.035));
    Grain poured = grain(at * vec2(0.05, 0.02));
    bump(surface, vec3(0.12 * poured.slope, 0.0));
    surface.albedo = SMOKE * (0.6 + 0.6 * poured.cloud + etched);
    surface.emission = 0.1 * SMOKE * etched;
    surface.transmission = 0.7;
    surface.thickness = 0.5;
    surface.roughness = 0.1;
    surface.specular = 0.05;
}
