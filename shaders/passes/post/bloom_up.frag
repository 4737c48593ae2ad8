#version 330
#include "lib/taps.glsl"

void main() {
    out_color = vec4(diagonal_taps(0.75), 1.0);
}
