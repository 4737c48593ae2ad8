#version 330
// Dims what is too bright behind type. What is dark enough is left as it is.
#include "lib/math.glsl"

uniform sampler2D source;  // the picture so far
uniform vec3 screen;       // width and height in HUD units, and the units in a pixel
uniform int count;
uniform vec4 boxes[MOST_SHADES];  // left, top, right and bottom
uniform float strengths[MOST_SHADES];
uniform vec4 spared;

out vec4 out_color;

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
const vec3 DUSK = vec3(1.2, 0.8, 2.4);  // dimmed light leans this way, or orange would turn to mud

float distance_to(vec4 box, vec2 point) {
    return length(max(max(box.xy - point, point - box.zw), 0.0));
}

void main() {
    vec2 point = vec2(0.0, screen.y) + vec2(screen.z, -screen.z) * gl_FragCoord.xy;
    float clear = distance_to(spared, point), covered = 0.0;
    for (int index = 0; index < count; index++) {
        float away = distance_to(boxes[index], point);
        // The way out is the feather, or the way to what is spared if that is shorter.
        float near = 1.0 - saturate(away / clamp(away + clear, 1.0, FEATHER_UNITS));
        float cover = strengths[index] * smoothstep(0.0, 1.0, near);
        covered += cover - covered * cover;
    }

    // Gamma 2 overstates luminance in this range, so the limit holds in sRGB too.
    vec3 color = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, light = color * color;
    float luminance = dot(light, LUMINANCE), over = luminance / SHADED_LUMINANCE;
    float kept = inversesqrt(1.0 + over * over);  // rolls off, so that the ground keeps its detail
    vec3 leaning = light * mix(DUSK, vec3(1.0), kept);
    vec3 dimmed = leaning * (kept * luminance / max(dot(leaning, LUMINANCE), 1e-6));
    out_color = vec4(mix(color, sqrt(dimmed), covered), 1.0);
}
