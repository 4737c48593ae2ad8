#version 330
// Runs a game's `vec3 backdrop(vec2 point)`, which takes screen space and returns light.
// It is painted small and stretched, which reads as depth of field behind the sharp board.
#include "lib/color.glsl"
#include "lib/random.glsl"
#include PAINTER

// Keeps the HUD's text readable over anything that a painter returns.
const float BRIGHTEST_LUMINANCE = 0.075;

in vec2 v_uv;

out vec4 out_color;

void main() {
    vec3 light = backdrop((v_uv - 0.5) * scene.screen_size);
    light *= 1.0 - 0.55 * smoothstep(0.1, 0.55, dot(v_uv - 0.5, v_uv - 0.5));
    float over = dot(light, vec3(0.2126, 0.7152, 0.0722)) / BRIGHTEST_LUMINANCE;
    light *= inversesqrt(1.0 + over * over);
    out_color = vec4(sqrt(max(light, 0.0)) + dither(gl_FragCoord.xy), 1.0);
}
