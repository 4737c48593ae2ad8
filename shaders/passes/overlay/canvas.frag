#version 330
// Glyphs and rounded boxes are both distance fields, so they are sharp at any size.
#include "lib/math.glsl"

uniform sampler2D glyphs;

in vec2 v_point;
in vec4 v_color;
flat in vec4 v_atlas;
flat in vec4 v_shape;
flat in vec2 v_half_size;

out vec4 out_color;

const float STEPS_PER_TEXEL = 256.0;
const float OUTLINE_STROKE = 0.2, OUTLINE_OPACITY = 0.85;

void main() {
    float stroke = v_shape.y, edge = v_shape.w, outside, white = 0.0;
#if OUTLINE
    if (v_shape.x != GLYPH) discard;
    stroke = max(stroke, OUTLINE_STROKE);
#endif
    if (v_shape.x == GLYPH) {
        // Snapped so that the sum is exact: no pixel may depend on where the atlas has the glyph.
        vec2 texel = v_atlas.xy + floor(v_point * STEPS_PER_TEXEL + 0.5) / STEPS_PER_TEXEL;
        outside = 0.5 - stroke - textureLod(glyphs, texel / vec2(textureSize(glyphs, 0)), 0.0).r;
        edge = min(edge, 1.0 - 2.0 * stroke);  // or the glyph's whole box would show
    } else {
        outside = rounded_box(v_point, v_half_size, v_shape.x);
        if (stroke > 0.0) outside = abs(outside + 0.5 * stroke) - 0.5 * stroke;
        white = 1.3 * v_atlas.x * saturate(0.5 + (outside + 1.0) / edge);
    }
    float covered = saturate(0.5 - outside / edge);
    if (v_shape.z > 0.0) covered = smoothstep(0.0, 1.0, covered);
#if OUTLINE
    // It goes well before the ink does, or it would show through as mud.
    out_color = vec4(0.01, 0.01, 0.04, OUTLINE_OPACITY * squared(squared(v_color.a)) * covered);
#else
    out_color = vec4(mix(v_color.rgb, vec3(1.0), white), v_color.a * covered);
#endif
}
