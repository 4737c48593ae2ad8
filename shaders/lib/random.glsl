// Integer hashes, which unlike fract(sin()) give the same picture on every GPU.

uint scramble(uint x) {
    x = (x ^ (x >> 16u)) * 0x7feb352du;
    x = (x ^ (x >> 15u)) * 0x846ca68bu;
    return x ^ (x >> 16u);
}

// Three numbers in [0, 1), of ten bits each.
vec3 random3(uint seed) {
    uint bits = scramble(seed);
    return vec3(ivec3(uvec3(bits, bits >> 10u, bits >> 20u) & 1023u)) / 1024.0;
}

vec3 random3(vec2 cell, int salt) {
    ivec2 whole = ivec2(floor(cell));
    return random3(uint(whole.x * 7919 + whole.y * 104729 + salt * 15485863));
}
