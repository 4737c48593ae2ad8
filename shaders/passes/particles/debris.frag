#version 330
#define DISTANT
#include "lib/lighting.glsl"
#include "lib/mask.glsl"

in vec4 v_position_finish;
flat in vec4 v_look;

const float INNER_LIGHT = 0.18;  // so that a face turned from the light still has its colour

out vec4 out_color;

void main() {
    vec3 position = v_position_finish.xyz;
    Surface surface = plain_surface(position, unit(cross(dFdx(position), dFdy(position))), v_look.rgb);
    surface.metal = 0.01 * floor(v_position_finish.w);
    surface.roughness = fract(v_position_finish.w);
    surface.emission = v_look.rgb * (INNER_LIGHT + v_look.a);
    out_color = vec4(encode(shade(surface).rgb), unmasked());
}
