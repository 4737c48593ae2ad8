#version 330
#include "lib/taps.glsl"

void main() {
    out_color = vec4(mix(texture(source, v_uv).rgb, diagonal_taps(1.3), 0.7), 1.0);
}
