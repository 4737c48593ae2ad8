#version 330
#include "lib/color.glsl"

const float RING_SEGMENTS = 20.0;

in vec4 in_disc;   // centre, radius
in vec4 in_light;  // colour, power
in float in_ring;

out vec2 v_corner;
flat out vec4 v_light_ring;

void main() {
    // A glow is a quad. A ring is a band around its circle, so its empty middle costs nothing.
    float turn = TAU * float(gl_VertexID >> 1) / RING_SEGMENTS;
    float radius = (gl_VertexID & 1) == 0 ? max(1.0 - 1.14 * in_ring, 0.0) : 1.0 / cos(0.5 * TAU / RING_SEGMENTS);
    v_corner = in_ring > 0.0 ? radius * vec2(cos(turn), sin(turn))
                             : vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    v_light_ring = vec4(to_light(in_light.rgb) * in_light.a, in_ring);
    vec3 world = in_disc.xyz + vec3(v_corner * in_disc.w, 0.0);
    gl_Position = scene.view_projection * vec4(world, 1.0);
}
