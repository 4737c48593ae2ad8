// Dark glass, with the level's colour rising through it.
#include "games/blockfall/floor.glsl"

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    float tide = squared(0.5 - 0.5 * across.y + 0.06 * wave(across.x * 2.0 + scene.phase * 40.0));
    vec3 light = vec3(0.005, 0.007, 0.038) + jewel(board.accent) * 0.06 * tide * tide
               + jewel(board.excitement_color) * board.excitement * 0.06 * tide;
    dress(surface, light + vec3(0.10, 0.0, 0.012) * squared(board.tension) * smoothstep(0.4, 1.0, across.y));
}
