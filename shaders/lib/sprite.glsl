// The Arcade sprite being drawn, and its row of the buffer beside the list.
#include "lib/board.glsl"

struct Sprite {
    vec3 position;
    float angle;  // radians, anticlockwise
    vec2 size;
    vec4 color;
    int texture_id;
    vec4 extra[EXTRA_VECTORS];
};

Sprite sprite;

void load_sprite(vec4 place, vec2 size, vec4 color, float texture_id, vec4 extra[EXTRA_VECTORS]) {
    sprite = Sprite(place.xyz, -radians(place.w), size, color, int(texture_id), extra);
}

// Of a quad that is drawn as a strip, from -1 to 1.
vec2 quad_corner(int vertex) { return vec2(vertex & 1, (vertex >> 1) & 1) * 2.0 - 1.0; }
