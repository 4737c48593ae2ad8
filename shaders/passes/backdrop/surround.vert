#version 330
// The viewport without the part that the board hides.
#include "lib/scene.glsl"

uniform vec2 overlap;  // how far it reaches under the board, as shares of the viewport

out vec2 v_uv;

void main() {
    int turn = gl_VertexID >> 1;
    vec2 corner = vec2(((turn + 1) >> 1) & 1, (turn >> 1) & 1);
    vec2 middle = 0.5 * (scene.hidden.xy + scene.hidden.zw);
    vec2 inner = mix(min(scene.hidden.xy + overlap, middle), max(scene.hidden.zw - overlap, middle), corner);
    v_uv = (gl_VertexID & 1) == 0 ? inner : corner;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
