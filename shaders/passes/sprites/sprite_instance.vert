#version 330
// One instance of a mesh for each sprite. SHAPE gives `void place_vertex(int vertex)`.
#include "lib/sprite_attributes.glsl"
#include "lib/sprite.glsl"
#include SHAPE

void main() {
    load_sprite(in_pos, in_size, in_color, in_texture, IN_EXTRA);
#ifdef STARTS_COPIES
    start_copy(gl_VertexID / STRIP_CORNERS);
#endif
    place_vertex(gl_VertexID);
}
