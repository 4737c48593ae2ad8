#version 330
// How the low tier's picture of the place answers the play.

uniform sampler2D source;
uniform vec3 tint;

out vec4 out_color;

void main() {
    out_color = vec4(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb * tint, 1.0);
}
