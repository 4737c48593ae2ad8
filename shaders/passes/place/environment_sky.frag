#version 330
#include "lib/place/atmosphere.glsl"
#include "lib/place/octahedron.glsl"

in vec2 v_uv;

out vec4 out_color;

void main() {
    out_color = vec4(max(sky(from_octahedron(v_uv)), 0.0), 1.0);
}
