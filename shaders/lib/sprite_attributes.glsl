// A sprite list's buffers, under Arcade's names, and the buffer beside it.
in vec4 in_pos;  // and the angle, in degrees clockwise
in vec2 in_size;
in vec4 in_color;
in float in_texture;
in vec4 in_extra0, in_extra1, in_extra2, in_extra3, in_extra4;

#define IN_EXTRA vec4[EXTRA_VECTORS](in_extra0, in_extra1, in_extra2, in_extra3, in_extra4)
