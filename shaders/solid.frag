#version 330
// Lights a solid and prints its label. Alpha is lowered around the label to keep effects off it.
#include "lib/surface.glsl"
#include SURFACE
#include VIEW
#include "lib/lighting.glsl"

const vec2 LABEL_SLOT_EMS = vec2(7.0, 2.0);
const float FIELD_PER_EM = 4.0;  // the distance field goes from 0 to 1 over a quarter of an em

uniform sampler2DArray labels;

in vec3 v_world;
in vec4 v_local;
flat in mat3 v_normal_to_world;
flat in vec3 v_rounding;
flat in vec4 v_color;
flat in vec4 v_ink;  // and ems to a unit
flat in vec4 v_half_size_glow;
flat in vec4 v_custom;
flat in float v_label;

out vec4 out_color;

// From the shape itself, so that a bevel looks round however few facets the mesh has.
vec3 local_normal() {
#ifdef MATT
    return vec3(0.0, 0.0, 1.0);
#else
    vec2 outward = max(abs(v_local.xy) - v_half_size_glow.xy + v_rounding.x, 1e-6);
    float inverse = inversesqrt(dot(outward, outward));
    float across = saturate((dot(outward, outward) * inverse - v_rounding.y) * v_rounding.z);
    across = abs(abs(v_local.w) - 1.0) > 1e-3 ? 1.0 : across;
    return vec3(sign(v_local.xy) * outward * (inverse * across), sign(v_local.w) * sqrt(1.0 - across * across));
#endif
}

void main() {
    float pixel = max(0.5 * (fwidth(v_local.x) + fwidth(v_local.y)), 1e-5);
    vec3 normal = local_normal();
    Surface surface = Surface(
        v_local.xyz, v_half_size_glow.xyz, v_world, normal.z, pixel, v_half_size_glow.w, v_custom,
        normalize(v_normal_to_world * normal), v_color.rgb, vec3(0.0), 1.0, v_color.a);
    paint(surface);
    // Sides darken toward the floor, which seats a piece on it.
    float seat = 0.72 + 0.28 * saturate(v_local.z / max(surface.half_size.z, 1e-6) + abs(surface.face));
    vec3 light = lit(surface.albedo * seat, surface.normal, v_world, surface.gloss) + surface.emission;

#ifndef UNLABELLED
    vec2 slot = 0.5 + v_local.xy * v_ink.a / LABEL_SLOT_EMS * vec2(1.0, -1.0);
    float field = texture(labels, vec3(slot, v_label)).r * step(0.5, surface.face);
    float ink = saturate(0.5 + (field - 0.5) / min(pixel * v_ink.a * FIELD_PER_EM, 0.9));
    light = mix(light, v_ink.rgb, ink);
    surface.alpha = surface.alpha < 1.0 ? surface.alpha : falloff(0.02, 0.34, field);
#endif
    out_color = vec4(encode(light * visibility(v_world)), surface.alpha);
}
