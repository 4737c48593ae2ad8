#version 330
// A band around each shock ring, outside which the picture is not bent.
#include "lib/math.glsl"
#include "lib/distortion.glsl"

const float SEGMENTS = float(BAND_SEGMENTS);

out vec2 v_uv;

void main() {
    vec4 ring = scene.distortions[gl_InstanceID];
    float turn = TAU * float(gl_VertexID >> 1) / SEGMENTS;
    float radius = (gl_VertexID & 1) == 0 ? max(ring.z - BEND_WIDTH, 0.0)
                                          : (ring.z + BEND_WIDTH) / cos(0.5 * TAU / SEGMENTS);
    vec2 point = ring.xy + (ring.w > 0.0 ? radius : 0.0) * vec2(cos(turn), sin(turn));
    v_uv = 0.5 + point / scene.screen_size;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
