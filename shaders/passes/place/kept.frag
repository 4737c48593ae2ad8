#version 330
// The low tier's picture of the place, tinted by the play. With WIDE, a coarser one surrounds it.
#include "lib/color.glsl"

const float EXCITEMENT_TINT = 0.45;
const vec3 DANGER_TINT = vec3(0.16, -0.03, -0.03);

uniform sampler2D source, wide_source;
uniform mat3 to_source, to_wide_source;

in vec2 v_uv;

layout(location = 0) out vec4 out_color;
layout(location = 1) out float out_mask;

vec2 cast_by(mat3 mapping, vec2 point) {
    vec3 seen = mapping * vec3(point, 1.0);
    return seen.xy / max(seen.z, 1e-3);
}

void main() {
    vec2 point = 2.0 * v_uv - 1.0, near = cast_by(to_source, point);
    vec3 color = textureLod(source, 0.5 + 0.5 * near, 0.0).rgb;
#if WIDE
    vec3 wide = textureLod(wide_source, 0.5 + 0.5 * cast_by(to_wide_source, point), 0.0).rgb;
    color = mix(color, wide, smoothstep(0.94, 1.0, max(abs(near.x), abs(near.y))));
#endif
    color *= 1.0 + scene.excitement_color * (EXCITEMENT_TINT * scene.excitement);
    color += DANGER_TINT * (0.5 * dot(point, point) * scene.tension * scene.tension);
    out_color = vec4(color * scene.brightness, 1.0);
    out_mask = 0.0;
}
