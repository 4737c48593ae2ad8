#version 330
// A band around each shock ring, outside which the picture is not bent.
#include "lib/math.glsl"
#include "lib/bend.glsl"

const float SEGMENTS = 24.0;

out vec2 v_uv;

void main() {
    vec4 bend = scene.bends[gl_InstanceID];
    float turn = TAU * float(gl_VertexID >> 1) / SEGMENTS;
    float radius = (gl_VertexID & 1) == 0 ? max(bend.z - BEND_WIDTH, 0.0)
                                          : (bend.z + BEND_WIDTH) / cos(0.5 * TAU / SEGMENTS);
    vec2 point = bend.xy + (bend.w > 0.0 ? radius : 0.0) * vec2(cos(turn), sin(turn));
    v_uv = 0.5 + point / scene.screen_size;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
