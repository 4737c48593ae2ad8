#version 330
// One triangle over the whole viewport, behind everything.
#include "lib/eye.glsl"

out vec3 v_ray;

void main() {
    vec2 point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    v_ray = eye.rays * vec3(point, 1.0);
    gl_Position = vec4(point, 0.999999, 1.0);
    gl_ClipDistance[0] = 1.0;
}
