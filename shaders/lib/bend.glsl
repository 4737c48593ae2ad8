// Shock rings act as lenses: the picture is pulled one way ahead of a ring, the other behind.
#include "lib/scene.glsl"

const float BEND_WIDTH = 0.055;  // in screen space, to each side of the ring
const float BEND_DEPTH = 0.017;
