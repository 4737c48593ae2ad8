#version 330
// Lights a solid, prints its label, and marks the label in the mask that keeps effects off it.
#include "lib/surface.glsl"
#include SURFACE
#include VIEW
#include "lib/label.glsl"
#include "lib/lighting.glsl"

in vec3 v_position;
in vec4 v_local;
flat in mat3x4 v_turn_rounding;
flat in vec4 v_color;
flat in vec4 v_half_size_glow;
flat in vec4 v_custom;
#ifndef UNLABELLED
flat in vec4 v_ink;  // and ems to a unit
flat in vec4 v_label;
#endif

layout(location = 0) out vec4 out_color;
layout(location = 1) out float out_mask;

vec3 rounding() { return transpose(v_turn_rounding)[3]; }

#if MESHES
vec4 local_point() { return v_local; }
#else
in vec2 v_through;

// The point of the box that this pixel of its quad stands for.
vec4 local_point() {
    vec2 half_size = v_half_size_glow.xy;
    float outside = rounded_box(v_local.xy, half_size, rounding().x);
#ifdef MATT
    if (outside > 0.0 && rounding().x > 0.0) discard;
    return v_local;
#else
    if (outside <= 0.0) return v_local;
    float halfway = rounded_box(v_local.xy + 0.5 * v_through, half_size, rounding().x);
    float foot = rounded_box(v_local.xy + v_through, half_size, rounding().x);
    if (min(halfway, foot) > 0.0) discard;
    float down = saturate(outside / max(outside - foot, 1e-6));
    return vec4(v_local.xy + down * v_through, v_local.z * (1.0 - 2.0 * down), 0.0);
#endif
}
#endif

// From the shape itself, so that a bevel looks round however few facets the mesh has.
vec3 local_normal(vec4 local) {
#ifdef MATT
    return vec3(0.0, 0.0, 1.0);
#else
    vec2 outward = max(abs(local.xy) - v_half_size_glow.xy + rounding().x, 1e-6);
    float inverse = inversesqrt(dot(outward, outward));
    float across = saturate((dot(outward, outward) * inverse - rounding().y) * rounding().z);
    across = abs(abs(local.w) - 1.0) > 1e-3 ? 1.0 : across;
    return vec3(sign(local.xy) * outward * (inverse * across), sign(local.w) * sqrt(1.0 - across * across));
#endif
}

void main() {
    float pixel = max(0.5 * (fwidth(v_local.x) + fwidth(v_local.y)), 1e-5);
    vec4 local = local_point();
    vec3 normal = local_normal(local);
    Surface surface = Surface(
        local.xyz, v_half_size_glow.xyz, v_position, normal.z, pixel, v_half_size_glow.w, v_custom,
        normalize(mat3(v_turn_rounding) * normal), v_color.rgb, vec3(0.0), 1.0, v_color.a, 0.0);
    paint(surface);
    // Sides darken toward the floor, which seats a piece on it.
    float seat = 0.72 + 0.28 * saturate(local.z / max(surface.half_size.z, 1e-6) + abs(surface.face));
    vec3 light = lit(surface.albedo * seat, surface.normal, v_position, surface.gloss) + surface.emission;

#ifndef UNLABELLED
    float field = label_field(v_label, local.xy * v_ink.a) * step(0.5, surface.face);
    float ink = saturate(0.5 + (field - 0.5) / min(pixel * v_ink.a * FIELD_PER_EM, 0.9));
    light = mix(light, v_ink.rgb, ink);
    surface.mask = max(surface.mask, smoothstep(0.02, 0.34, field));
#endif
    out_color = vec4(encode(light * visibility(v_position)), surface.alpha);
    out_mask = surface.mask;
}
