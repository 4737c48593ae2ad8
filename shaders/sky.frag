#version 330
// Stretches the painted backdrop around the board.
#include "lib/color.glsl"

uniform sampler2D source;

in vec2 v_uv;

out vec4 out_color;

void main() {
    vec3 color = texture(source, v_uv).rgb;
#if HDR
    out_color = vec4(to_light(color), 1.0);
#else
    out_color = vec4(color * scene.brightness, 1.0);
#endif
}
