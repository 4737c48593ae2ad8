#version 330
// The mean of the pictures that accumulate.frag has summed, as a finished colour again.

uniform sampler2D source;
uniform float count;

out vec4 out_color;

void main() {
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb / count;
    out_color = vec4(sqrt(light), 1.0);
}
