#version 330
// Runs a painter's `vec3 picture(vec2 point)` once. The point has its origin in the middle, y up
// and a width of 1, and the result is a display colour.
#include "lib/painting.glsl"
#include PAINTER

out vec4 out_color;

void main() {
    vec3 color = max(picture((gl_FragCoord.xy - 0.5 * size) / size.x), 0.0);
    // Overexposed light spills into the other channels, as on film.
    color += 0.35 * max(strongest(color) - 1.0, 0.0);
    out_color = vec4(color + (random3(gl_FragCoord.xy, 1).x - 0.5) / 255.0, 1.0);
}
