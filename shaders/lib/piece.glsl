// One solid, as a material's `void move(inout Piece piece)` may change it.
#include "lib/math.glsl"
#include "lib/scene.glsl"

in vec4 in_place;
in vec2 in_size;
in vec4 in_color;
in float in_label;
in vec4 in_shape;
in vec2 in_tilt;
in vec3 in_stretch;
in vec4 in_ink;
in vec4 in_custom;

struct Piece {
    vec3 position;
    float angle;
    vec2 tilt;
    vec3 half_size;
    vec3 stretch;
    float radius;
    float bevel;
    vec4 color;
    float glow;
    float label;
    vec4 custom;
};

Piece this_piece() {
    vec3 half_size = 0.5 * vec3(in_size, in_shape.x);
    float radius = min(in_shape.y, min(half_size.x, half_size.y));
    float bevel = min(in_shape.z, min(radius, half_size.z));
    return Piece(in_place.xyz, in_place.w, in_tilt, half_size, in_stretch, radius, bevel,
                 in_color, in_shape.w, in_label, in_custom);
}

// About x, then y, then z.
mat3 orientation(Piece piece) {
    vec3 angles = vec3(piece.tilt, piece.angle), c = cos(angles), s = sin(angles);
    return mat3(c.z, s.z, 0.0, -s.z, c.z, 0.0, 0.0, 0.0, 1.0)
         * mat3(c.y, 0.0, -s.y, 0.0, 1.0, 0.0, s.y, 0.0, c.y)
         * mat3(1.0, 0.0, 0.0, 0.0, c.x, s.x, 0.0, -s.x, c.x);
}
