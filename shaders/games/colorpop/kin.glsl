// Finds the jellies of the same colour that are near enough to melt into this one.
// Each colour is listed LANE_WIDTH further to the right.
#define UNLABELLED              // which leaves room among the outputs for the kin
#include "games/colorpop/kin_scale.glsl"

const float NEAR = 1.48;        // cells; further off, a jelly cannot touch this one's sheet

uniform vec4 jellies[MOST_JELLIES];  // centre and scale
uniform float jelly_count;

flat out vec4 v_self;  // centre, and the inverse of the scale
// The kin likewise, packed: two centres, or four scales, to a vector.
flat out vec4 v_kin_centers[MOST_KIN / 2];
flat out uvec4 v_kin_scales[MOST_KIN / 4];

void move(inout Piece piece) {
    vec2 lane = vec2(LANE_WIDTH * piece.custom.x, 0.0);
    // Rounded as its kin will see it, or their sums would differ at the seam.
    v_self = vec4(piece.position.xy, unpack_inverse(pack_inverse(piece.stretch.xy)));
    vec2 centers[MOST_KIN];
    uint scales[MOST_KIN];
    for (int i = 0; i < MOST_KIN; i++) {
        centers[i] = vec2(1e3);
        scales[i] = pack_inverse(vec2(1.0));
    }
    int count = 0;
    for (int i = 0; i < int(jelly_count); i++) {
        vec2 center = jellies[i].xy - lane;
        vec2 apart = abs(center - piece.position.xy) / max(jellies[i].zw, piece.stretch.xy);
        float reach = max(apart.x, apart.y);
        if (reach > 1e-3 && reach < NEAR && count < MOST_KIN) {
            centers[count] = center;
            scales[count++] = pack_inverse(jellies[i].zw);
        }
    }
    for (int i = 0; i < MOST_KIN / 2; i++) v_kin_centers[i] = vec4(centers[2 * i], centers[2 * i + 1]);
    for (int i = 0; i < MOST_KIN; i += 4) v_kin_scales[i / 4] = uvec4(scales[i], scales[i + 1], scales[i + 2], scales[i + 3]);
}
