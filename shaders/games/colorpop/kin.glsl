// Finds the jellies of the same colour that are near enough to melt into this one, and draws its
// mesh out over its share of their skin. Each colour is listed LANE_WIDTH further to the right.
#define UNLABELLED  // which leaves room among the outputs for the kin
#define DEFORMS
#include "games/colorpop/mounds.glsl"

const float NEAR = 1.48;       // cells; further off, a jelly cannot touch this one
const float OVERLAP = 0.2;     // a mesh ends inside its kin, where it gives this share of what they do
const int OUTLINE_STEPS = 5;
const float LONE_HALF_WIDTH = 0.5, SEAM_MARGIN = 0.03;  // of the sheet that a flat jelly needs

uniform vec4 jellies[MOST_JELLIES];  // centre and scale
uniform float jelly_count;

flat out uvec4 v_kin_centers[2], v_kin_scales[2];

Kin kin;

// The sprite's custom.x is its lane. The surface gets its centre in custom.xy instead.
void move(inout Piece piece) {
    vec2 lane = vec2(LANE_WIDTH * piece.custom.x, 0.0);
    kin.centers[0] = kin.centers[1] = uvec4(pack_pair(vec2(-MOST_NEGATIVE)));
    kin.scales[0] = kin.scales[1] = uvec4(pack_pair(vec2(1.0)));
    vec2 needed = vec2(LONE_HALF_WIDTH);
    for (int i = 0; i < int(jelly_count); i++) {
        vec2 center = jellies[i].xy - lane;
        vec2 apart = abs(center - piece.position.xy) / max(jellies[i].zw, piece.stretch.xy);
        float reach = max(apart.x, apart.y);
        if (reach > 1e-3 && reach < NEAR) {
            needed = max(needed, abs(center - piece.position.xy) / (jellies[i].zw + piece.stretch.xy));
            kin.centers[1] = uvec4(kin.centers[0].w, kin.centers[1].xyz);
            kin.centers[0] = uvec4(pack_pair(center), kin.centers[0].xyz);
            kin.scales[1] = uvec4(kin.scales[0].w, kin.scales[1].xyz);
            kin.scales[0] = uvec4(pack_pair(1.0 / jellies[i].zw), kin.scales[0].xyz);
        }
    }
    if (FACE == 1) piece.half_size.xy = min(piece.half_size.xy, needed + SEAM_MARGIN);
    v_kin_centers = kin.centers;
    v_kin_scales = kin.scales;
    // Rounded as its kin will see it, or their sums would differ at the seam.
    piece.custom.xy = unpack_pair(pack_pair(piece.position.xy));
    piece.stretch.xy = 1.0 / unpack_pair(pack_pair(1.0 / max(piece.stretch.xy, 1e-3)));
}

// Positive within this jelly's share of the skin.
float inside(Piece piece, vec2 local) {
    Field field = field_at(piece.custom.xy + local * piece.stretch.xy, piece.custom.xy, 1.0 / piece.stretch.xy, kin);
    return min(field.height - SKIN, 3.0 * (field.own - OVERLAP * field.rival));
}

// The model is a ball of radius 1 with its poles along z, and its equator goes to the outline.
void deform(Piece piece, inout Vertex vertex) {
    vec3 ball = vertex.position / (2.0 * piece.half_size);
    vec2 outward = unit(vec3(ball.xy, 0.0)).xy;
    vec2 within = vec2(0.0, 1.0), beyond = vec2(REACH, -SKIN);  // a radius, and `inside` there
    for (int i = 0; i < OUTLINE_STEPS; i++) {
        float radius = 0.5 * (within.x + beyond.x);
        vec2 halfway = vec2(radius, inside(piece, outward * radius));
        if (halfway.y > 0.0) within = halfway; else beyond = halfway;
    }
    vec2 local = ball.xy * mix(within.x, beyond.x, within.y / (within.y - beyond.y));
    float side = abs(ball.z) < 1e-3 ? 0.0 : sign(ball.z);
    vertex.position = vec3(local - quiver(piece.custom.xy + local, int(piece.custom.z + 0.5)), side * half_depth(inside(piece, local)));
}
