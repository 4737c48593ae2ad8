// The inverse of a jelly's scale, in 16 bits an axis.
const float STEPS_PER_UNIT = 2048.0;

uint pack_inverse(vec2 scale) {
    uvec2 steps = uvec2(min(STEPS_PER_UNIT / max(scale, 1e-3) + 0.5, 65535.0));
    return steps.x | (steps.y << 16u);
}

vec2 unpack_inverse(uint bits) { return vec2(ivec2(bits & 65535u, bits >> 16u)) / STEPS_PER_UNIT; }
