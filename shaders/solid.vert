#version 330
// Places a vertex of the rounded box. Corners keep their radius whatever the solid's size.
#include "lib/piece.glsl"
#include MOTION
#include VIEW

in vec3 in_corner;  // which corner of the box, as signs
in vec4 in_round;   // outward direction in the plane; how far out and up the bevel, as its shares

out vec3 v_world;
out vec4 v_local;   // and 1 on the front, -1 on the back, and between them on the sides
flat out mat3 v_normal_to_world;
flat out vec3 v_rounding;  // corner radius, where the bevel starts within it, and 1 over the bevel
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

    mat3 turn = orientation(piece);
    vec3 squeeze = 1.0 / max(piece.stretch, 1e-3);
    v_world = piece.position + turn * (local * piece.stretch);
    v_local = vec4(local, in_corner.z);
    v_normal_to_world = mat3(turn[0] * squeeze.x, turn[1] * squeeze.y, turn[2] * squeeze.z);
    v_rounding = vec3(piece.radius, piece.radius - piece.bevel, piece.bevel > 0.0 ? 1.0 / piece.bevel : 0.0);
    v_color = vec4(piece.color.rgb * piece.color.rgb, piece.color.a);
    v_ink = vec4(in_ink.rgb * in_ink.rgb, 1.0 / max(in_ink.a, 1e-4));
    v_half_size_glow = vec4(piece.half_size, piece.glow);
    v_custom = piece.custom;
    v_label = piece.label;
    gl_Position = to_clip(v_world);
}
