#version 330
// The picture as dim as it must be behind type.
#include "lib/math.glsl"

in vec4 v_past_box;
in vec4 v_past_spared;
flat in float v_strength;

out vec4 out_color;

// Gamma 2 stands in for sRGB. It overstates luminance here, so the limit holds in sRGB too.
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
const vec3 DUSK = vec3(1.2, 0.8, 2.4);  // dimmed light leans this way, or orange would turn to mud

uniform sampler2D source;

vec3 limit(float covered) {
    vec3 color = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, light = color * color;
    float luminance = dot(light, LUMINANCE), over = luminance / SHADED_LUMINANCE;
    float kept = inversesqrt(1.0 + over * over);  // rolls off, so that the ground keeps its detail
    vec3 leaning = light * mix(DUSK, vec3(1.0), kept);
    vec3 dimmed = leaning * (kept * luminance / max(dot(leaning, LUMINANCE), 1e-6));
    return mix(color, sqrt(dimmed), covered);
}

float outside(vec4 past) { return length(max(max(past.xy, past.zw), 0.0)); }

void main() {
    float away = outside(v_past_box);
    // It fades over the feather, or over the way to what it spares if that is shorter.
    float near = 1.0 - away / clamp(away + outside(v_past_spared), 1e-3, 1.0);
    out_color = vec4(limit(v_strength * smoothstep(0.0, 1.0, near)), 1.0);
}
