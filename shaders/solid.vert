#version 330
// Places a vertex of the rounded box. Corners keep their radius whatever the solid's size.
#include "lib/piece.glsl"
#include MOTION
#include VIEW

in vec3 in_corner;  // which corner of the box, as signs
in vec4 in_round;   // outward direction in the plane; cosine and sine of the bevel's slope

out vec3 v_world;
out vec3 v_normal;
out vec4 v_local;   // and how much it faces the front
flat out vec4 v_color;
flat out vec4 v_ink;
flat out vec4 v_half_size_glow;
flat out vec4 v_custom;
flat out float v_label;

void main() {
    Piece piece = this_piece();
    move(piece);

    vec3 local = vec3(
        in_corner.xy * (piece.half_size.xy - piece.radius)
            + in_round.xy * (piece.radius - piece.bevel * (1.0 - in_round.z)),
        in_corner.z * (piece.half_size.z - piece.bevel) + piece.bevel * in_round.w);
    vec3 normal = vec3(normalize(in_round.xy) * in_round.z, in_round.w);

    v_world = piece.position + orient(piece, local * piece.stretch);
    v_normal = orient(piece, normalize(normal / max(piece.stretch, 1e-3)));
    v_local = vec4(local, normal.z);
    v_color = vec4(piece.color.rgb * piece.color.rgb, piece.color.a);
    v_ink = vec4(in_ink.rgb * in_ink.rgb, 1.0 / max(in_ink.a, 1e-4));
    v_half_size_glow = vec4(piece.half_size, piece.glow);
    v_custom = piece.custom;
    v_label = piece.label;
    gl_Position = to_clip(v_world);
}
