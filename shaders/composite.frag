#version 330
#include "lib/color.glsl"

const float BLOOM_GAIN = 0.42;
const float BEND_WIDTH = 0.055;  // in screen space
const float BEND_DEPTH = 0.03;

uniform sampler2D source;
uniform sampler2D bloom;

in vec2 v_uv;

out vec4 out_color;

// Shock rings act as lenses: the picture is pulled one way ahead of a ring, the other behind.
vec2 refracted(vec2 uv) {
    vec2 point = (uv - 0.5) * scene.screen_size;
    for (int i = 0; i < int(scene.bend_count); i++) {
        vec2 offset = point - scene.bends[i].xy;
        float radius = length(offset) + 1e-5;
        float across = (radius - scene.bends[i].z) / BEND_WIDTH;
        float lens = across * squared(saturate(1.0 - across * across));
        uv -= offset / radius * lens * BEND_DEPTH * scene.bends[i].w / scene.screen_size;
    }
    return uv;
}

void main() {
    vec4 picture = texture(source, refracted(v_uv));
    vec3 light = picture.rgb + texture(bloom, v_uv).rgb * (BLOOM_GAIN * picture.a);
    out_color = vec4(to_display(light) * scene.brightness + dither(gl_FragCoord.xy), 1.0);
}
