// One solid, as a material's `void move(inout Piece piece)` may change it.
// For a model, a file that defines DEFORMS also gives `void deform(Piece piece, inout Vertex vertex)`.
#include "lib/place/atmosphere.glsl"
#include "lib/sprite.glsl"

struct Piece {
    vec3 position;
    float angle;
    vec2 tilt;
    vec3 half_size;  // before stretching
    vec3 stretch;
    float radius;
    float bevel;
    vec4 color;
    vec3 tint;       // a second colour
    float glow;
    vec3 ink;
    float label_size;
    vec4 custom;
};

// Of a model, after scaling by its sprite's size.
struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    float part;
    float occlusion;
};

// As `solid` in gfx/sprites/solids.py packs it.
Piece this_piece() {
    vec4 shape = sprite.extra[0], finish = sprite.extra[1], ink = sprite.extra[2], tint = sprite.extra[3];
    vec3 half_size = 0.5 * shape.xyz;
    vec3 stretch = vec3(sprite.size / max(shape.xy, 1e-6), finish.y);
    float radius = min(shape.w, min(half_size.x, half_size.y));
    float bevel = min(finish.x, min(radius, half_size.z));
    return Piece(sprite.position, sprite.angle, vec2(ink.w, tint.w), half_size, stretch, radius, bevel,
                 sprite.color, tint.rgb, finish.z, ink.rgb, finish.w, sprite.extra[4]);
}

// About x, then y, then z.
mat3 orientation(Piece piece) {
    vec3 angles = vec3(piece.tilt, piece.angle), c = cos(angles), s = sin(angles);
    return mat3(c.z, s.z, 0.0, -s.z, c.z, 0.0, 0.0, 0.0, 1.0)
         * mat3(c.y, 0.0, -s.y, 0.0, 1.0, 0.0, s.y, 0.0, c.y)
         * mat3(1.0, 0.0, 0.0, 0.0, c.x, s.x, 0.0, -s.x, c.x);
}
