#version 330
#include "lib/lighting.glsl"

in vec3 v_world;
flat in vec4 v_look;

out vec4 out_color;

void main() {
    vec3 facet = cross(dFdx(v_world), dFdy(v_world));
    vec3 normal = facet * inversesqrt(max(dot(facet, facet), 1e-30));
    vec3 light = mix(lit(v_look.rgb, normal, v_world, 1.3), v_look.rgb, 0.35);
    out_color = vec4(encode(light * (1.0 + v_look.a)), 1.0);
}
