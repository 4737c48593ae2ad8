#version 330
// A finished picture, laid over another with rounded corners.
#include "lib/math.glsl"

uniform sampler2D source;
uniform vec4 shape;  // width, height and corner radius in pixels, and opacity
uniform int turns;   // quarter turns, clockwise

in vec2 v_uv;

out vec4 out_color;

void main() {
    float outside = rounded_box((v_uv - 0.5) * shape.xy, 0.5 * shape.xy, shape.z);
    vec2 uv = v_uv;
    if ((turns & 1) != 0) uv = vec2(1.0 - uv.y, uv.x);
    if ((turns & 2) != 0) uv = 1.0 - uv;
    out_color = vec4(texture(source, uv).rgb, shape.w * saturate(0.5 - outside));
}
