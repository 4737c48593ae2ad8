// The sheltered water inside the boom: darker than the harbour, with a glow of plankton and a grid.
#define UNLABELLED
#define UNLIT
#include "games/mines/board.glsl"
#include "games/mines/water.glsl"
#include "lib/grain.glsl"

const float SHADE = 0.66;

void paint(inout Surface surface) {
    vec2 place = surface.position.xy, within = abs(fract(place + 0.5 * board_size) - 0.5);
    float dots = coverage(surface, length(0.5 - within) - 0.03) * saturate(0.06 / surface.pixel);
#if MESHES
    Grain chop = grain(place * vec2(0.06, 0.11) + scroll(9, 14));
    float ripple = 0.7 * caustics(place * 0.9 + 0.9 * chop.slope) + 0.5 * caustics(place.yx * 2.3 + 1.6 * chop.slope) + 1.2 * saturate(chop.slope.y);
#else
    float ripple = caustics(place * 0.9, 0.0);  // it stands as still as the harbour's picture
#endif
    surface.emission = vec3(0.0, 0.008, 0.026) + vec3(0.0, 0.036, 0.07) * ripple + vec3(0.01, 0.12, 0.13) * dots;
#if MESHES
    surface.emission = surface.emission * (1.0 + board.excitement) + vec3(0.05, 0.5, 0.55) * sweep_light(place) * scene.flash * (0.3 + ripple);
#endif
    surface.alpha = SHADE;
}
