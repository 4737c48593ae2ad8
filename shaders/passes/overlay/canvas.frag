#version 330
// Glyphs and rounded boxes are both distance fields, so they are sharp at any size.
#include "lib/math.glsl"

uniform sampler2D glyphs;

in vec2 v_point;
flat in vec4 v_color;
flat in vec4 v_shape;
flat in vec3 v_half_size_edge;

out vec4 out_color;

void main() {
    float stroke = v_shape.y, edge = v_shape.w, outside;
    if (v_shape.x < 0.0) {
        outside = 0.5 - stroke - textureLod(glyphs, v_point / vec2(textureSize(glyphs, 0)), 0.0).r;
        edge = min(edge, 1.0 - 2.0 * stroke);  // or the glyph's whole box would show
    } else {
        outside = rounded_box(v_point, v_half_size_edge.xy, v_shape.x);
        if (stroke > 0.0) outside = abs(outside + 0.5 * stroke) - 0.5 * stroke;
    }
    float covered = saturate(0.5 - outside / edge);
    if (v_shape.z > 0.0) covered = smoothstep(0.0, 1.0, covered);
    float white = 1.3 * v_half_size_edge.z * saturate(0.5 + (outside + 1.0) / edge);
    out_color = vec4(mix(v_color.rgb, vec3(1.0), white), v_color.a * covered);
}
