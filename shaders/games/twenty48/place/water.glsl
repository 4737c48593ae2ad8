// Still water, with rings that spread from the plinth.
#define UNLABELLED
#define MIRROR
#define DISTANT
#include "games/twenty48/place/lake.glsl"

const float PLINTH_RADIUS = 7.0;

void paint(inout Surface surface) {
    vec2 at = surface.position.xz;
    float radius = length(at);
    Swell swell = lake_swell(surface.position);
    vec2 slope = 0.075 * grain(at * vec2(0.014, 0.034) + scroll(4, 7)).slope
               + 0.045 * grain(at * vec2(0.05, 0.09) + scroll(-9, 13)).slope;
    float sharp = 1.0 / (1.0 + 6.0 * surface.pixel);
    slope += at / max(radius, 1.0) * 0.03 * sharp * wave(3.0 * radius - 170.0 * scene.phase) * falloff(PLINTH_RADIUS, 17.0, radius);
    float crest = wave(1.5 * radius - 900.0 * scene.phase);
    slope += swell.outward.xz * 0.11 * sharp * crest;
    bump(surface, vec3(slope.x, 0.0, slope.y));
    surface.specular = 4.5;  // more than water has, so that lanterns show even when seen from above
    surface.roughness = 0.13;
    surface.highlight = 0.0;
    surface.emission = swell.light * vec3(1.5, 0.9, 1.0) * (0.02 + squared(squared(squared(0.5 + 0.5 * crest))));
}
