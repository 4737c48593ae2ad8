#version 330
// Each point of a ribbon comes twice, once for each edge.
#include "lib/color.glsl"

in vec4 in_point;  // position, half width
in vec4 in_light;  // colour, power
in vec2 in_along;

out float v_across;
out vec3 v_light;

void main() {
    v_across = float(gl_VertexID & 1) * 2.0 - 1.0;
    v_light = to_light(in_light.rgb) * in_light.a;
    vec2 sideways = vec2(-in_along.y, in_along.x) / max(length(in_along), 1e-6);
    vec3 world = in_point.xyz + vec3(sideways * v_across * in_point.w, 0.0);
    gl_Position = scene.view_projection * vec4(world, 1.0);
}
