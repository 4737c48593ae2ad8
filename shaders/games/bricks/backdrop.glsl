// A night drive: mountains on a glowing horizon, over a grid that rolls toward the viewer.
#include "lib/backdrop.glsl"

const float HORIZON = -0.10;

float ridge(float x, float scale, float shift) {
    float u = x * scale + shift;
    return abs(fract(u) - 0.5) + 0.5 * abs(fract(u * 2.3 + 0.3) - 0.5) + 0.2 * abs(fract(u * 5.1) - 0.5);
}

vec3 backdrop(vec2 point) {
    vec3 magenta = vec3(0.85, 0.03, 0.55), blue = vec3(0.06, 0.14, 1.0);
    float above = point.y - HORIZON - scene.focus_center.y;
    float stir = 1.0 + 1.5 * scene.excitement;

    vec3 sky = vec3(0.003, 0.003, 0.018) + vec3(0.035, 0.006, 0.12) / (1.0 + 30.0 * above * above)
             + magenta * 0.16 * stir / (1.0 + 420.0 * above * above)
             + vec3(0.20, 0.26, 0.42) * dust(point, 17.0, 1.0, 5) * saturate(above * 5.0);
    float peaks = ridge(point.x, 2.1, 0.2) * 0.20 * smoothstep(0.15, 0.8, abs(point.x));
    sky = mix(sky, vec3(0.004, 0.003, 0.022) + 0.25 * sky * above / (peaks + 0.01), falloff(-0.004, 0.004, above - peaks));
    sky += magenta * 0.09 * falloff(0.0, 0.009, abs(above - peaks));

    float below = max(-above, 1e-3);
    vec2 ground = vec2(point.x * 1.5, 0.55) / (below + 0.04) + vec2(0.0, scene.phase / TAU * 500.0);
    // Lines are a texel wide at any distance, in a soft glow, and fade where they crowd.
    vec2 apart = abs(fract(ground) - 0.5), texel = fwidth(ground);
    vec2 lines = (1.0 - smoothstep(vec2(0.0), 0.004 + 1.3 * texel, apart) + 0.12 / (1.0 + 300.0 * apart * apart))
               * (1.0 - smoothstep(0.04, 0.4, texel));
    vec3 floor_light = vec3(0.003, 0.002, 0.016) + magenta * 0.10 * stir / (1.0 + 700.0 * below * below)
                     + mix(magenta, blue, saturate(below * 2.6)) * 0.55 * clarity(point) * stir * max(lines.x, lines.y) * saturate(below * 9.0);

    // The board's cyan on this magenta would be grey, so its glow leans to blue.
    vec3 glow = board_glow(point) * vec3(0.6, 0.12, 0.9);
    return mix(floor_light, sky, smoothstep(-0.004, 0.004, above)) + glow + danger_glow(point);
}
