#version 330
// Lights a solid, prints its label, and marks the label in the mask that keeps effects off it.
#include "lib/surface.glsl"
#include SURFACE
#include "lib/label.glsl"
#include "lib/lighting.glsl"

in vec3 v_position;
in vec4 v_local;
flat in mat3x4 v_turn_rounding;
flat in vec4 v_color;
flat in vec4 v_half_size_glow;
flat in vec4 v_custom;
#if MODEL
in vec3 v_normal;
in vec4 v_detail;
#endif
#ifndef UNLABELLED
flat in vec4 v_ink;  // and ems to a unit
flat in vec4 v_label;
#endif

layout(location = 0) out vec4 out_color;
layout(location = 1) out float out_mask;

vec3 rounding() { return transpose(v_turn_rounding)[3]; }

#if !FACE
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
#if MODEL
    return unit(gl_FrontFacing ? v_normal : -v_normal);
#elif defined(MATT)
    return vec3(0.0, 0.0, gl_FrontFacing && local.w > -0.5 ? 1.0 : -1.0);
#else
    vec2 outward = max(abs(local.xy) - v_half_size_glow.xy + rounding().x, 1e-6);
    float inverse = inversesqrt(dot(outward, outward));
    float across = saturate((dot(outward, outward) * inverse - rounding().y) * rounding().z);
    across = abs(abs(local.w) - 1.0) > 1e-3 ? 1.0 : across;
    return vec3(sign(local.xy) * outward * (inverse * across), sign(local.w) * sqrt(1.0 - across * across));
#endif
}

void main() {
    vec4 local = local_point();
    vec3 normal = local_normal(local);
    Surface surface = plain_surface(v_position, unit(mat3(v_turn_rounding) * normal), v_color.rgb);
    surface.local = local.xyz;
    surface.local_normal = normal;
    surface.half_size = v_half_size_glow.xyz;
    surface.turn = mat3(v_turn_rounding);
    surface.face = normal.z;
#if FACE
    surface.pixel = max(0.5 * (fwidth(v_local.x) + fwidth(v_local.y)), 1e-5);
#else
    surface.pixel = max(0.5 * (length(dFdx(v_local.xyz)) + length(dFdy(v_local.xyz))), 1e-5);
#endif
    surface.glow = v_half_size_glow.w;
    surface.custom = v_custom;
    surface.thickness = 2.0 * surface.half_size.z;
    surface.alpha = v_color.a;
#if MODEL
    surface.uv = v_detail.xy;
    surface.part = v_detail.z;
    surface.occlusion = saturate(v_detail.w);
#else
    // Sides see less of the sky toward their foot, which seats a piece on its floor.
    surface.occlusion = 0.55 + 0.45 * saturate(local.z / max(surface.half_size.z, 1e-6) + abs(normal.z));
#endif
    paint(surface);
    vec4 light = shade(surface);

#ifndef UNLABELLED
#ifdef LABELLED_BACK
    local.x *= sign(surface.face);
    surface.face = abs(surface.face);
#endif
    float field = label_field(v_label, local.xy * v_ink.a) * step(0.5, surface.face);
    float ink = saturate(0.5 + (field - 0.5) / min(surface.pixel * v_ink.a * FIELD_PER_EM, 0.9));
    light = mix(light, vec4(v_ink.rgb, 1.0), ink);
    surface.mask = max(surface.mask, smoothstep(0.02, 0.34, field));
#endif
#if IN_BACKDROP && !MESHES
    out_color = vec4(to_display(light.rgb), 1.0) * surface.alpha;  // the backdrop is dimmed as a whole
#elif TRANSLUCENT
    out_color = vec4(mix(encode_glow(light.rgb), encode(light.rgb), light.a), light.a) * surface.alpha;
#else
    out_color = vec4(encode(light.rgb), 1.0);
#endif
    out_mask = surface.mask;
}
