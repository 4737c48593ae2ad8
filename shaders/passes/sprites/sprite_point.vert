#version 330
// `SpriteList.draw` sends a point for each sprite, which sprite_expand.geom gives its shape.
#include "lib/sprite_attributes.glsl"

out vec4 point_place, point_color;
out vec3 point_size_texture;
out vec4 point_extra0, point_extra1, point_extra2, point_extra3, point_extra4;

void main() {
    point_place = in_pos;
    point_color = in_color;
    point_size_texture = vec3(in_size, in_texture);
    point_extra0 = in_extra0;
    point_extra1 = in_extra1;
    point_extra2 = in_extra2;
    point_extra3 = in_extra3;
    point_extra4 = in_extra4;
}
