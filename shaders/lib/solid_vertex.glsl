// What solid.frag is told of a solid, whether it is drawn as a model, a box or one face.
#include "lib/piece.glsl"
#include MOTION

uniform sampler2D atlas, atlas_uvs;

// GL 3.3 promises 15 vectors between the stages. These are at most 12, and a material may add its own.
out vec3 v_position;
out vec4 v_local;   // and 1 on the front, -1 on the back, and between them on the sides
// The matrix that turns normals, over a row of the corner radius, where the bevel starts within
// it, and 1 over the bevel.
flat out mat3x4 v_turn_rounding;
flat out vec4 v_color;
flat out vec4 v_half_size_glow;
flat out vec4 v_custom;
#if MODEL
out vec3 v_normal;
out vec4 v_detail;
#endif
#ifndef UNLABELLED
flat out vec4 v_ink, v_label;
#endif

// The centre and half size of the sprite's texture, in the atlas's pixels. Arcade keeps its corners
// in two texels of a table.
vec4 atlas_region() {
    int width = textureSize(atlas_uvs, 0).x, index = 2 * sprite.texture_id;
    ivec2 texel = ivec2(index % width, index / width);
    vec2 first = texelFetch(atlas_uvs, texel, 0).xy, last = texelFetch(atlas_uvs, texel + ivec2(1, 0), 0).zw;
    return floor(0.5 * vec4(first + last, abs(last - first)) * vec2(textureSize(atlas, 0)).xyxy + 0.5);
}

// `local` is from the piece's centre, before stretching and turning.
void emit_solid(Piece piece, mat3 turn, vec3 local, float side) {
    vec3 squeeze = 1.0 / max(piece.stretch, 1e-3), position = piece.position + turn * (local * piece.stretch);
    v_position = position;
    v_local = vec4(local, side);
    v_turn_rounding = mat3x4(
        turn[0] * squeeze.x, piece.radius,
        turn[1] * squeeze.y, piece.radius - piece.bevel,
        turn[2] * squeeze.z, piece.bevel > 0.0 ? 1.0 / piece.bevel : 0.0);
    v_color = vec4(piece.color.rgb * piece.color.rgb, piece.color.a);
    v_half_size_glow = vec4(piece.half_size, piece.glow);
    v_custom = piece.custom;
#ifndef UNLABELLED
    v_ink = vec4(piece.ink * piece.ink, 1.0 / max(piece.label_size, 1e-4));
    v_label = atlas_region();
#endif
    vec3 placed = in_place(position);
    gl_Position = eye.to_clip * vec4(placed, 1.0);
#if MESHES
    // The mirror shows nothing from under it. Some drivers clip even when that is turned off.
    gl_ClipDistance[0] = mix(placed.y, 1.0, eye.is_direct);
#endif
}
