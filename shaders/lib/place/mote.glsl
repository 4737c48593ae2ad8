// One particle of a place's weather, which its `void drift(inout Mote mote)` places by the phase.
#include "lib/place/atmosphere.glsl"
#include "lib/random.glsl"

struct Mote {
    int index;
    vec3 dice, more_dice;  // from 0 to 1
    // The rest is the weather's to set, in the place's coordinates.
    vec3 position;
    vec3 streak;   // from its middle to its head
    float radius;  // a swarm's is one pixel, and its light is scaled to match
    vec3 light;
};

// From 0 to 1 and round again, so many times in a period of the phase.
float lap(float start, float laps) { return fract(start + floor(laps) * scene.phase / TAU); }
