// The key light's shadows: the boards', drawn for each frame, and the scenery's, drawn once.
// Arcade cannot bind a shadow sampler, so depths are compared by hand.
#include "lib/math.glsl"
#include "lib/scene.glsl"

const float LIFT_TEXELS = 1.5;       // a receiver is moved along its normal by this much
const float STEEPEST_SLOPE = 3.0;
const float WIDEST_PENUMBRA = 0.014; // as a share of the map

uniform sampler2D shadow_map, scenery_shadow_map, sky_shadow_map;

// A point as a map sees it, and how its surface's depth changes across the map.
struct Receiver {
    vec3 at;
    vec2 slope;
};

Receiver receiver(sampler2D map, mat4 to_map, float width, vec3 position, vec3 normal) {
    float texel = 1.0 / float(textureSize(map, 0).x);
    vec3 at = (to_map * vec4(position + normal * (LIFT_TEXELS * texel * width), 1.0)).xyz;
    vec3 facing = mat3(to_map) * normal * vec3(1.0, 1.0, SHADOW_DEPTH_IN_WIDTHS) * width;
    vec2 slope = clamp(facing.xy / max(-facing.z, 1e-3), -STEEPEST_SLOPE, STEEPEST_SLOPE);
    return Receiver(vec3(at.xy, min(at.z, 0.9999)), slope / SHADOW_DEPTH_IN_WIDTHS);
}

// How far in front of the receiver's plane the map's caster is, a little way off.
float gap(sampler2D map, Receiver point, vec2 offset) {
    ivec2 size = textureSize(map, 0), texel = clamp(ivec2((point.at.xy + offset) * vec2(size)), ivec2(0), size - 1);
    vec2 apart = (vec2(texel) + 0.5) / vec2(size) - point.at.xy;
    return min(point.at.z + dot(point.slope, apart), 0.9999) - texelFetch(map, texel, 0).r;
}

float within_map(Receiver point) {
    vec2 off = abs(point.at.xy - 0.5);
    return falloff(0.47, 0.5, max(off.x, off.y));
}

// Four texels, blended.
float hard_shadow(sampler2D map, Receiver point) {
    float texel = 1.0 / float(textureSize(map, 0).x);
    vec2 share = fract(point.at.xy / texel - 0.5), first = (0.01 - share) * texel;
    vec4 hidden = step(0.0, vec4(gap(map, point, first), gap(map, point, first + vec2(texel, 0.0)),
                                 gap(map, point, first + vec2(0.0, texel)), gap(map, point, first + texel)));
    vec2 rows = mix(hidden.xz, hidden.yw, share.x);
    return 1.0 - mix(rows.x, rows.y, share.y) * within_map(point);
}

// With a search, it is sharp where the caster touches and ever softer away from it.
float filtered_shadow(sampler2D map, Receiver point, float noise) {
    const mat2 GOLDEN_TURN = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
    float searches = scene.shadow_search_taps, taps = scene.shadow_filter_taps, found = 0.0, gaps = 0.0;
    if (within_map(point) == 0.0) return 1.0;
    vec2 outward = searches > 0.0 ? normalize(wave(TAU * (noise + vec2(0.25, 0.0)))) : vec2(1.0, 0.0);
    for (float i = 0.0; i < searches; i++) {
        outward = GOLDEN_TURN * outward;
        float ahead = gap(map, point, outward * (squared(i / searches) * WIDEST_PENUMBRA));
        found += step(0.0, ahead);
        gaps += max(ahead, 0.0);
    }
    if (found == 0.0 && searches > 0.0) return 1.0;
    float penumbra = gaps / max(found, 1.0) * SHADOW_DEPTH_IN_WIDTHS * scene.key_radius, hidden = 0.0;
    penumbra = min(max(penumbra, 1.5 / float(textureSize(map, 0).x)), WIDEST_PENUMBRA);
    for (float i = 0.0; i < taps; i++) {
        outward = GOLDEN_TURN * outward;
        hidden += step(0.0, gap(map, point, outward * (sqrt((i + 0.5) / taps) * penumbra)));
    }
    return 1.0 - hidden / taps * within_map(point);
}

float one_tap(sampler2D map, Receiver point) { return 1.0 - step(0.0, gap(map, point, vec2(0.0))) * within_map(point); }

// The share of the key light that reaches a surface.
float key_shadow(vec3 position, vec3 normal, vec2 pixel) {
    Receiver near = receiver(shadow_map, scene.to_shadow, scene.shadow_width, position, normal);
    Receiver far = receiver(scenery_shadow_map, scene.to_scenery_shadow, scene.scenery_shadow_width, position, normal);
    return filtered_shadow(shadow_map, near, pixel_noise(pixel)) * hard_shadow(scenery_shadow_map, far);
}

// And a point in the air.
float key_shadow(vec3 position) {
    Receiver near = Receiver((scene.to_shadow * vec4(position, 1.0)).xyz, vec2(0.0));
    Receiver far = Receiver((scene.to_scenery_shadow * vec4(position, 1.0)).xyz, vec2(0.0));
    return one_tap(shadow_map, near) * one_tap(scenery_shadow_map, far);
}

// Each of many samples hides the sky from one direction, and their mean is ambient occlusion.
float sky_shadow(vec3 position, vec3 normal) {
    if (scene.has_sky_shadow == 0.0) return 1.0;
    float facing = saturate(-4.0 * dot(normal, normalize(transpose(mat3(scene.to_sky_shadow))[2])));
    Receiver point = receiver(sky_shadow_map, scene.to_sky_shadow, scene.shadow_width, position, normal);
    return mix(1.0, one_tap(sky_shadow_map, point), facing);
}
