#version 330
#include "lib/lighting.glsl"
#include "lib/mask.glsl"

in vec3 v_position;
flat in vec4 v_look;

out vec4 out_color;

void main() {
    vec3 facet = cross(dFdx(v_position), dFdy(v_position));
    vec3 normal = facet * inversesqrt(max(dot(facet, facet), 1e-30));
    vec3 light = mix(lit(v_look.rgb, normal, v_position, 1.3), v_look.rgb, 0.35);
    out_color = vec4(encode(light * (1.0 + v_look.a)), unmasked());
}
