// The wave that a new best tile sends over the lake.
#include "lib/place/ripples.glsl"

const float WAVE_UNITS_PER_SECOND = 24.0, WAVE_WIDTH = 22.0;

Swell lake_swell(vec3 position) { return swell_at(position, WAVE_UNITS_PER_SECOND, WAVE_WIDTH); }
