#version 330

uniform vec3 screen;  // width and height in HUD units, and how far round its box a shade fades
uniform float fade;

in vec4 in_box;     // left, top, right and bottom
in vec4 in_spared;  // the same
in float in_strength;

// How far the pixel is past each of the four edges, in feathers.
out vec4 v_past_box;
out vec4 v_past_spared;
flat out float v_strength;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float feather = screen.z;
    vec2 point = mix(in_box.xy - feather, in_box.zw + feather, corner);
    v_past_box = vec4(in_box.xy - point, point - in_box.zw) / feather;
    v_past_spared = vec4(in_spared.xy - point, point - in_spared.zw) / feather;
    v_strength = in_strength * fade;
    gl_Position = vec4(vec2(2.0, -2.0) * point / screen.xy + vec2(-1.0, 1.0), 0.0, 1.0);
}
