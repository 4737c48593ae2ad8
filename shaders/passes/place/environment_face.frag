#version 330
// Puts what one face of a cube saw into the environment map.
#include "lib/eye.glsl"
#include "lib/place/octahedron.glsl"

const float BRIGHTEST = 12.0;  // so that no lamp becomes a speckle in the rough levels

uniform sampler2D light_map;

in vec2 v_uv;

out vec4 out_color;

void main() {
    vec4 clip = eye.to_clip * vec4(from_octahedron(v_uv), 0.0);
    if (max(abs(clip.x), abs(clip.y)) >= clip.w) discard;
    out_color = vec4(min(textureLod(light_map, 0.5 + 0.5 * clip.xy / clip.w, 0.0).rgb, BRIGHTEST), 1.0);
}
