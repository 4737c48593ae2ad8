// Jellies are metaballs. Each adds a mound to a field on the board that it shares with its kin. Where
// the sum passes SKIN there is jelly, as far before and behind the board as `half_depth` says.
const float REACH = 0.9;          // of a mound, in cells
const float SKIN = 0.375;
const float PLUMPNESS = 0.6;      // cells of depth for a unit of the field's root
const float QUIVER = 0.011;       // cells
const float STEPS_PER_UNIT = 1024.0, MOST_NEGATIVE = 32.0;

// The centres of the eight nearest kin, and the inverses of their scales.
struct Kin {
    uvec4 centers[2], scales[2];
};

struct Field {
    vec2 slope;
    float height;
    float own, rival;  // the part of it that this jelly gives, and the most that another does
};

uint pack_pair(vec2 pair) {
    uvec2 steps = uvec2(clamp((pair + MOST_NEGATIVE) * STEPS_PER_UNIT + 0.5, 0.0, 65535.0));
    return steps.x | (steps.y << 16u);
}

vec2 unpack_pair(uint bits) { return vec2(ivec2(bits & 65535u, bits >> 16u)) / STEPS_PER_UNIT - MOST_NEGATIVE; }

// Its slope along x and y, and its height. A product of two axes makes it a little square.
vec3 mound(vec2 point, vec2 center, vec2 inverse_scale) {
    vec2 scale = inverse_scale / REACH, offset = (point - center) * scale;
    vec2 left = max(1.0 - offset * offset, 0.0);
    float root = left.x * left.y;
    return root * root * vec3(-6.0 * left.yx * offset * scale, root);
}

Field field_at(vec2 point, vec2 center, vec2 inverse_scale, Kin kin) {
    vec3 sum = mound(point, center, inverse_scale);
    float own = sum.z, rival = 0.0;
    for (int i = 0; i < 8; i++) {
        vec3 other = mound(point, unpack_pair(kin.centers[i / 4][i % 4]), unpack_pair(kin.scales[i / 4][i % 4]));
        sum += other;
        rival = max(rival, other.z);
    }
    return Field(sum.xy, sum.z, own, rival);
}

float half_depth(float over_skin) { return PLUMPNESS * sqrt(max(over_skin, 0.0)); }

vec2 quiver(vec2 point, int color) { return (color == GREY ? 0.0 : QUIVER) * wave(point.yx * 3.1 + scene.phase * vec2(230.0, 190.0)); }
