// The viewpoint of the map being drawn, in the place's coordinates. gfx/gpu/blocks.py packs it.

layout(std140) uniform Eye {
    mat4 to_clip;
    mat3 rays;        // from (x, y, 1) on the screen, each from -1 to 1, to a ray one unit deep
    vec3 position;
    float focal_distance;
    vec2 pixel;       // as shares of the viewport
    float is_direct;  // 0 in the mirror
} eye;
