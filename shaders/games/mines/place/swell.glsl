// The swell that all that floats rides, and the waves that feats send through the harbour.
#include "lib/place/ripples.glsl"

const float WAVE_UNITS_PER_SECOND = 7.0, WAVE_WIDTH = 6.0;

Swell harbour_swell(vec3 position) { return swell_at(position, WAVE_UNITS_PER_SECOND, WAVE_WIDTH); }

// From -1 to 1.
float ground_swell(vec2 point) {
    return 0.6 * sin(dot(point, vec2(0.7, 0.5)) - 110.0 * scene.phase) + 0.4 * sin(dot(point, vec2(-0.4, 1.1)) - 151.0 * scene.phase);
}
