// A soft shadow on the floor under each solid. It moves off and blurs as the solid rises.
#include "lib/piece.glsl"
#include MOTION

const vec2 SLANT = vec2(0.26, -0.42);  // away from the key light, for each unit of height

uniform float floor_z;

out vec2 v_point;
flat out vec4 v_shape;  // half size, corner radius, blur
flat out float v_opacity;

void place_vertex(int vertex) {
    Piece piece = this_piece();
    move(piece);
    vec3 half_size = piece.half_size * piece.stretch;
    vec2 footprint = mix(half_size.zz, half_size.xy, abs(cos(piece.tilt.yx)));
    float height = max(piece.position.z + half_size.z - floor_z, 0.0);
    float blur = 0.42 * height + 1e-4;
    float narrowest = min(footprint.x, footprint.y);

    v_point = quad_corner(vertex) * (footprint + blur);
    v_shape = vec4(footprint, min(piece.radius, narrowest), blur);
    v_opacity = 0.88 * piece.color.a * saturate(2.0 * narrowest / blur);
    vec2 place = piece.position.xy + SLANT * height + rotation(piece.angle) * v_point;
    float lift = 0.5 / board.pixels_per_unit;  // clear of the floor's own depth
    gl_Position = board.to_clip * vec4(place, floor_z + lift, 1.0);
}
