#version 330
// The mean of the pictures that accumulate.frag has summed, as a finished colour again.

uniform sampler2D source;
uniform float count;

out vec4 out_color;

void main() {
    vec4 sum = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    out_color = vec4(sqrt(sum.rgb / max(sum.a, 1e-5)), 1.0) * (sum.a / count);
}
