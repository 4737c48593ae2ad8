#version 330
#include "lib/math.glsl"

in vec2 v_point;
flat in vec4 v_shape;
flat in float v_opacity;

out vec4 out_color;

void main() {
    float outside = rounded_box(v_point, v_shape.xy, v_shape.z);
    out_color = vec4(0.0, 0.0, 0.002, v_opacity * falloff(-0.6 * v_shape.w, v_shape.w, outside));
}
