// What solid.frag is told of a solid, whether it is drawn as a box or as one face.
#include "lib/piece.glsl"
#include MOTION
#include VIEW

uniform sampler2D atlas, atlas_uvs;

out vec3 v_position;
out vec4 v_local;   // and 1 on the front, -1 on the back, and between them on the sides
flat out mat3 v_normal_to_board;
flat out vec3 v_rounding;  // corner radius, where the bevel starts within it, and 1 over the bevel
flat out vec4 v_color;
flat out vec4 v_ink;
flat out vec4 v_half_size_glow;
flat out vec4 v_custom;
flat out vec4 v_label;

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
    v_normal_to_board = mat3(turn[0] * squeeze.x, turn[1] * squeeze.y, turn[2] * squeeze.z);
    v_rounding = vec3(piece.radius, piece.radius - piece.bevel, piece.bevel > 0.0 ? 1.0 / piece.bevel : 0.0);
    v_color = vec4(piece.color.rgb * piece.color.rgb, piece.color.a);
    v_ink = vec4(piece.ink * piece.ink, 1.0 / max(piece.label_size, 1e-4));
    v_half_size_glow = vec4(piece.half_size, piece.glow);
    v_custom = piece.custom;
    v_label = atlas_region();
    gl_Position = to_clip(position);
}
