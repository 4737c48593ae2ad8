// Nearly every key has no label, and is cheaper for not looking for one.
#define UNLABELLED
#include "games/mines/key.glsl"
