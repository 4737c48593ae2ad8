// A brick's glaze outside, and bare clay where it broke. A blast leaves the clay glowing.
#define UNLABELLED
#define DISTANT
#include "games/bricks/glaze.glsl"

const vec3 EMBER = vec3(3.0, 0.8, 0.15);
const float FALLEN_BRIGHTNESS = 0.5;  // so that none is taken for a piece in play

in vec3 v_unbroken;

void paint(inout Surface surface) {
    vec3 color = surface.albedo;
    float age = surface.custom.w, heat = scene.flash * exp(-5.0 * age);
    glaze(surface, v_unbroken.xy + v_unbroken.z, vec2(0.0));
    surface.highlight = 0.05;
    surface.emission = color * (0.06 + 0.7 * heat);
    if (int(surface.part + 0.5) % 2 == 1) {
        surface.albedo = mix(0.55 * CLAY, surface.albedo, 0.35);
        surface.roughness = 0.85;
        surface.coat = 0.0;
        surface.emission += EMBER * surface.glow * heat;
    }
    surface.albedo *= mix(FALLEN_BRIGHTNESS, 1.0, exp(-3.0 * age));
}
