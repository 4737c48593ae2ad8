#version 330
#define DISTANT
#include "lib/lighting.glsl"
#include "lib/mask.glsl"

in vec3 v_position;
flat in vec4 v_look;
flat in vec2 v_finish;

const float INNER_LIGHT = 0.18;  // so that a face turned from the light still has its colour

out vec4 out_color;

void main() {
    Surface surface = plain_surface(v_position, unit(cross(dFdx(v_position), dFdy(v_position))), v_look.rgb);
    surface.metal = v_finish.x;
    surface.roughness = v_finish.y;
    surface.emission = v_look.rgb * (INNER_LIGHT + v_look.a);
    out_color = vec4(encode(shade(surface).rgb), unmasked());
}
