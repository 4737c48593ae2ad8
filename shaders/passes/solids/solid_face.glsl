// A solid as one quad, on whichever of its faces is toward the eye. The quad reaches past that face
// as far as the sides would show, and solid.frag cuts the outline and paints the sides in.
#include "lib/place/environment.glsl"
#include "lib/solid_vertex.glsl"

const float STEEPEST_SLANT = 1.5;  // sideways for each unit of depth; an edge-on view has no limit

out vec2 v_through;  // from where the view enters the sides' top to where it leaves their foot
flat out vec3 v_key, v_ambient;  // the light at its middle

vec2 slant(vec2 point, vec3 eye) {
    return clamp((point - eye.xy) / max(abs(eye.z), 1e-4), -STEEPEST_SLANT, STEEPEST_SLANT);
}

void place_vertex(int vertex) {
    Piece piece = this_piece();
    move(piece);
    mat3 turn = orientation(piece);
    vec3 eye = (board.eye - piece.position) * turn / max(piece.stretch, 1e-3);
    float side = eye.z < 0.0 ? -1.0 : 1.0;
    float wall = 2.0 * piece.half_size.z - piece.bevel;  // under the bevel

    // Seen from behind, the corners change places, so that the quad is not culled.
    vec2 outward = quad_corner(vertex) * vec2(side, 1.0), corner = outward * piece.half_size.xy;
    corner += outward * max(-outward * slant(corner, eye) * wall, 0.0);
    vec2 lean = slant(corner, eye);
    // The outline is at the foot of the bevel, but the quad lies on top, where the depth is right.
    emit_solid(piece, turn, vec3(corner - lean * piece.bevel, side * piece.half_size.z), side);
    v_local.xy = corner;
    v_through = lean * wall;
    vec3 middle = in_place(piece.position), front = board.to_place[2].xyz / board.scale;
    v_key = scene.key_light * key_filter(middle);
    v_ambient = ambient(front) + local_light(middle, front);
}
