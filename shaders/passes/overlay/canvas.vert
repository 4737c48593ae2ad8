#version 330

uniform vec3 screen;  // width and height in HUD units, and the units in a pixel
uniform float fade;
uniform vec2 shift;  // in HUD units

in vec4 in_box;     // centre, half size
in vec4 in_atlas;   // a glyph's box, in atlas pixels; for a panel, its white edge
in vec4 in_color;
in vec4 in_shape;   // corner radius (or GLYPH), stroke, softness, angle
in vec4 in_finish;  // the colour at the foot, and the slant

out vec2 v_point;  // for a glyph, in atlas pixels from its box's corner; else from the centre
out vec4 v_color;
flat out vec4 v_atlas;
flat out vec4 v_shape;  // the last is the width of an edge
flat out vec2 v_half_size;

const float FIELD_PER_ATLAS_PIXEL = 0.5 / SPREAD_PIXELS;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    bool glyph = in_shape.x == GLYPH;
    float margin = glyph ? 0.0 : in_shape.z + screen.z;
    vec2 offset = (corner * 2.0 - 1.0) * (in_box.zw + margin);
    float pixel = glyph ? screen.z * in_atlas.z / (2.0 * in_box.z) * FIELD_PER_ATLAS_PIXEL : screen.z;

    v_point = glyph ? corner * in_atlas.zw : offset;
    v_color = vec4(mix(in_color.rgb, in_finish.rgb, corner.y), in_color.a * fade);
    v_atlas = in_atlas;
    v_shape = vec4(in_shape.xyz, pixel + 2.0 * in_shape.z);
    v_half_size = in_box.zw;
    offset.x -= in_finish.w * offset.y;
    float c = cos(in_shape.w), s = sin(in_shape.w);
    vec2 place = (in_box.xy + shift + mat2(c, s, -s, c) * offset) / screen.xy;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
