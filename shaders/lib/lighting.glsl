// `vec4 shade(Surface surface)` gives the light that leaves a surface for the eye, and how much it
// hides of what is behind it.
#ifndef TRANSLUCENT  // what is no material's solid
#define TRANSLUCENT 0
#define REFRACTS 0
#define FACE 0
#endif
#include "lib/place/environment.glsl"
#include "lib/surface.glsl"

#if MESHES
#include "lib/place/pbr.glsl"
#else
#include "lib/place/quick_lighting.glsl"
#endif
