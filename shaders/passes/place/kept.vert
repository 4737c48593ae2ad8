#version 330
// Finds the viewport in the low tier's pictures of the place, and tints it by the play.
#include "lib/scene.glsl"

const float EXCITEMENT_TINT = 0.45;
const vec3 DANGER_TINT = vec3(0.45, -0.18, -0.22);

uniform mat3 to_source, to_wide_source;

out vec3 v_near, v_wide;
flat out vec3 v_tint;

vec3 cast_by(mat3 mapping, vec2 point) {
    vec3 seen = mapping * vec3(point, 1.0);
    return vec3(0.5 * (seen.xy + seen.z), seen.z);
}

void main() {
    vec2 point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    v_near = cast_by(to_source, point);
    v_wide = cast_by(to_wide_source, point);
    v_tint = 1.0 + scene.excitement_color * (EXCITEMENT_TINT * scene.excitement) + DANGER_TINT * (0.5 * scene.tension * scene.tension);
    v_tint *= scene.brightness;
    gl_Position = vec4(point, 0.0, 1.0);
}
