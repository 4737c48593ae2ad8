#version 330
// The blurred light, and how much of it should stand in for the sharp picture.
#include "lib/math.glsl"
#include "lib/scene.glsl"

const int TAPS = 32;
const float WIDEST_BLUR = 0.02;  // in screen space; past this the taps would show

uniform sampler2D source;

in vec2 v_uv;

out vec4 out_color;

void main() {
    float widest = min(scene.far_blur, WIDEST_BLUR);
    float pixel = 1.0 / (widest * scene.short_side_pixels);  // as a share of the widest circle
    vec4 own = texture(source, v_uv), sum = vec4(own.rgb, 1.0);
    float spread = abs(own.a);
    for (int i = 0; i < TAPS; i++) {
        vec2 offset = spiral(i, TAPS);
        vec4 other = texture(source, v_uv + offset * widest / scene.screen_size);
        // What is behind may not spread over what is sharp.
        float radius = other.a > own.a ? min(abs(other.a), abs(own.a)) : abs(other.a);
        float covers = saturate((radius - length(offset)) / pixel + 0.5);
        sum += covers * vec4(other.rgb, 1.0);
        spread += covers * radius;
    }
    out_color = vec4(sum.rgb / sum.a, smoothstep(0.6, 2.0, spread / sum.a / pixel));
}
