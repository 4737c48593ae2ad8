#version 330
// A quad shaded as a ball.
#include "lib/lighting.glsl"

in vec2 v_corner;
in vec2 v_outward;
flat in vec4 v_look;
flat in vec3 v_world;

out vec4 out_color;

void main() {
    float inside = 1.0 - dot(v_corner, v_corner);
    if (inside < 0.0) discard;
    vec3 light = lit(v_look.rgb, vec3(v_outward, sqrt(inside)), v_world, 1.4);
    out_color = vec4(encode(light + v_look.rgb * v_look.a), 1.0);
}
