// Finds the jellies of the same colour that are near enough to melt into this one.
// Each colour is listed LANE_WIDTH further to the right.
const float NEAR = 1.48;        // cells; further off, a jelly cannot touch this one's sheet

uniform vec4 jellies[MOST_JELLIES];  // centre and scale
uniform float jelly_count;

flat out vec4 v_self;  // centre, and the inverse of the scale
flat out vec4 v_kin[MOST_KIN];

void move(inout Piece piece) {
    vec2 lane = vec2(LANE_WIDTH * piece.custom.x, 0.0);
    v_self = vec4(piece.position.xy, 1.0 / max(piece.stretch.xy, 1e-3));
    vec4 kin[MOST_KIN];
    for (int i = 0; i < MOST_KIN; i++) kin[i] = vec4(1e3, 1e3, 1.0, 1.0);
    int count = 0;
    for (int i = 0; i < int(jelly_count); i++) {
        vec2 center = jellies[i].xy - lane;
        vec2 apart = abs(center - piece.position.xy) / max(jellies[i].zw, piece.stretch.xy);
        float reach = max(apart.x, apart.y);
        if (reach > 1e-3 && reach < NEAR && count < MOST_KIN) {
            kin[count++] = vec4(center, 1.0 / jellies[i].zw);
        }
    }
    v_kin = kin;
}
