#version 330
// The low tier's picture of the place. With WIDE, a coarser one surrounds it.

uniform sampler2D source, wide_source;

in vec3 v_near, v_wide;

out vec4 out_color;

void main() {
    vec2 near = v_near.xy / max(v_near.z, 1e-3);
    vec3 color = texture(source, near).rgb;
#if WIDE
    vec2 off = abs(near - 0.5);
    color = mix(color, texture(wide_source, v_wide.xy / max(v_wide.z, 1e-3)).rgb, smoothstep(0.48, 0.5, max(off.x, off.y)));
#endif
    out_color = vec4(color, 1.0);
}
