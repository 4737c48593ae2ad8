// The finished bloom is kept in 8 bits, which a CPU samples twice as fast as half floats.
const float BLOOM_GAIN = 0.42;
const float BRIGHTEST_BLOOM = 2.0;

vec3 pack_bloom(vec3 light) { return sqrt(light * (BLOOM_GAIN / BRIGHTEST_BLOOM)); }

vec3 unpack_bloom(vec3 stored) { return stored * stored * BRIGHTEST_BLOOM; }
