#version 330
// A quad shaded as a ball.
#define DISTANT
#include "lib/lighting.glsl"
#include "lib/mask.glsl"

in vec2 v_corner;
in vec2 v_outward;
flat in vec4 v_look;
flat in vec3 v_position;

out vec4 out_color;

const vec3 GLINT = vec3(-0.36, 0.48, 0.80);  // the normal that mirrors the key light

void main() {
    float radius = length(v_corner);
    // With multisampling, alpha becomes coverage and so smooths the outline.
    float covered = saturate(0.5 + (0.94 - radius) / max(fwidth(radius), 1e-4)) * unmasked();
    vec3 normal = vec3(v_outward, sqrt(saturate(1.0 - radius * radius)));
    vec3 color = v_look.rgb, facing = mat3(board.eye_right, board.eye_up, cross(board.eye_right, board.eye_up)) * normal;
    vec3 light = shade(plain_surface(v_position, unit(facing), color * (0.3 + 0.55 * normal.z))).rgb;
    // Light gathers inside the far edge, as it does in a jelly.
    light += color * (v_look.a + 0.5) * smoothstep(-0.5, 0.8, dot(normal.xy, vec2(0.45, -0.89)));
    light = mix(light, vec3(1.0), 0.8 * smoothstep(0.93, 0.985, dot(normal, GLINT)));
    if (covered < 0.2) discard;
    out_color = vec4(encode(light), HDR == 1 ? covered : 1.0);  // without HDR, this is the output
}
