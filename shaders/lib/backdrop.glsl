// Pieces that the games' backdrops share. Points are in screen space.
#include "lib/color.glsl"
#include "lib/random.glsl"

float board_distance(vec2 point) {
    return rounded_box(point - scene.focus_center, scene.focus_half_size, 0.06);
}

// A colour for dim light. Dim yellow and orange read as brown, so they lean to crimson instead.
vec3 jewel(vec3 color) {
    vec3 light = to_light(color);
    float warmth = saturate(min(light.r, light.g) - light.b);
    return light + warmth * vec3(0.0, -0.85, 0.42);
}

// Less than 1 where the backdrop is painted so coarsely that fine lines would turn to blocks.
float clarity(vec2 point) { return mix(0.3, 1.0, falloff(1.0 / 240.0, 1.0 / 150.0, fwidth(point.y))); }

// Light that spills from behind the board, and swells with the play.
vec3 board_glow(vec2 point) {
    float outside = max(board_distance(point), 0.0);
    return jewel(scene.accent) * 0.035 / (1.0 + 400.0 * outside * outside + 16.0 * outside)
         + jewel(scene.excitement_color) * scene.excitement * 0.09 / (1.0 + 40.0 * outside * outside);
}

// A slow red breath from the edges of the screen when the player is in danger.
vec3 danger_glow(vec2 point) {
    float edge = smoothstep(0.2, 0.75, length(point / scene.screen_size));
    return vec3(0.11, 0.004, 0.012) * edge * squared(scene.tension) * (0.8 + 0.2 * wave(scene.phase * 300.0));
}

// Out-of-focus specks that drift upward. `laps` is how often they repeat in a period of the phase.
float dust(vec2 point, float cells, float laps, int salt) {
    const float ROWS = 32.0;
    vec2 grid = point * cells - vec2(0.0, scene.phase / TAU * laps * ROWS);
    vec3 dice = random3(vec2(grid.x, mod(grid.y, ROWS)), salt);
    vec2 offset = fract(grid) - 0.25 - 0.5 * dice.xy;
    float twinkle = 0.6 + 0.4 * wave(scene.phase * 90.0 + dice.x * 40.0);
    return falloff(0.0, 0.03 + 0.07 * dice.y, length(offset)) * step(0.6, dice.z) * twinkle * clarity(point);
}
