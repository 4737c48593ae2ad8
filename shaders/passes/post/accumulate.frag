#version 330
// A finished picture as light (gamma 2, as in lib/color.glsl), so that a blurred spark stays bright.

uniform sampler2D source;

out vec4 out_color;

void main() {
    vec3 color = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
    out_color = vec4(color * color, 1.0);
}
