// A green baize, brightest behind the lamps.
#include "lib/backdrop.glsl"

vec3 backdrop(vec2 point) {
    return vec3(0.0, 0.09, 0.02) / (1.0 + 2.0 * dot(point, point)) + board_glow(point);
}
