// The stage's picture, behind frosted glass. It is held down in play, so that pieces stand out.
#include "lib/picture.glsl"
#include "games/blockfall/floor.glsl"

const float BRIGHTEST_IN_PLAY = 0.40;

uniform float blur;
uniform float exposure;

void paint(inout Surface surface) {
    vec3 light = to_light(picture_color(0.5 + 0.5 * surface.local.xy / surface.half_size.xy, blur));
    // Dimming alone would look grey, so the colour is deepened as well.
    float peak = max(strongest(light), 1e-4);
    vec3 held_down = mix(light, light * light / peak, 0.6) * BRIGHTEST_IN_PLAY * 1.6 / (0.6 + peak) * vec3(0.92, 0.92, 1.08);
    dress(surface, mix(held_down, light, unveiled) * exposure);
}
