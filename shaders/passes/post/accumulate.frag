#version 330
// A finished picture as light (gamma 2, as in lib/color.glsl), so that a blurred spark stays bright.
#include "lib/alpha.glsl"

uniform sampler2D source;

out vec4 out_color;

void main() {
    vec4 color = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    color = ALPHA == 1 ? straight(color) : vec4(color.rgb, 1.0);
    out_color = vec4(color.rgb * color.rgb, 1.0) * color.a;
}
