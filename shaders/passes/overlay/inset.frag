#version 330
// A finished picture, laid over another with rounded corners.
#include "lib/math.glsl"

uniform sampler2D source;
uniform vec4 shape;  // width, height and corner radius in pixels, and opacity

in vec2 v_uv;

out vec4 out_color;

void main() {
    float outside = rounded_box((v_uv - 0.5) * shape.xy, 0.5 * shape.xy, shape.z);
    out_color = vec4(texture(source, v_uv).rgb, shape.w * saturate(0.5 - outside));
}
