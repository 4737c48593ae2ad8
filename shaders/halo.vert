#version 330
#include "lib/color.glsl"

in vec4 in_disc;   // centre, radius
in vec4 in_light;  // colour, power
in float in_ring;

out vec2 v_corner;
flat out vec4 v_light_ring;

void main() {
    v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    v_light_ring = vec4(to_light(in_light.rgb) * in_light.a, in_ring);
    vec3 world = in_disc.xyz + vec3(v_corner * in_disc.w, 0.0);
    gl_Position = scene.view_projection * vec4(world, 1.0);
}
