// A soft shadow on the floor round each solid, which blurs as the solid rises. Where there is no
// shadow map it stands in for that too, and moves away from the key light.
#include "lib/piece.glsl"
#include MOTION

const float BLUR_PER_HEIGHT = 0.42, OPACITY = MESHES == 1 ? 0.7 : 0.85;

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
    float blur = BLUR_PER_HEIGHT * height + 1e-4;
    float narrowest = min(footprint.x, footprint.y);

    v_point = quad_corner(vertex) * (footprint + blur);
    v_shape = vec4(footprint, min(piece.radius, narrowest), blur);
    v_opacity = OPACITY * piece.color.a * saturate(2.0 * narrowest / blur);
    vec2 slant = MESHES == 1 ? vec2(0.0) : -0.5 * board.key_direction.xy;
    vec2 place = piece.position.xy + slant * height + rotation(piece.angle) * v_point;
    float lift = 0.5 / board.pixels_per_unit;  // clear of the floor's own depth
    gl_Position = board.to_clip * vec4(place, floor_z + lift, 1.0);
}
