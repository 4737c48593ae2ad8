// The wave that a blast sends through the wall and the glass.
#include "lib/place/ripples.glsl"

const float WALL_WAVE_SPEED = 13.0, WALL_WAVE_WIDTH = 4.0;

Swell wall_wave(vec3 on_board) { return swell_at(in_place(on_board), WALL_WAVE_SPEED, WALL_WAVE_WIDTH); }
