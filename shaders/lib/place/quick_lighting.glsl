// The low tier's shading, all in the board's coordinates: the key, the ambient light as it is at
// the board, and one highlight.

const float REFLECTANCE = 0.04;
const float METAL_BODY = 0.75;  // the share of a metal's colour that stands in for its reflections

#if FACE
flat in vec3 v_key, v_ambient;
#endif

vec4 shade(Surface surface) {
    float hides = TRANSLUCENT == 1 ? 1.0 - surface.transmission * luminance(surface.albedo) : 1.0;
#ifdef UNLIT
    return vec4(surface.emission, hides);
#else
    vec3 normal = surface.normal;
#if FACE
    vec3 key = v_key, around = v_ambient * (0.75 + 0.25 * normal.z + 0.3 * normal.y);
#else
    vec3 position = in_place(surface.position), turned = mat3(board.to_place) * normal / board.scale;
    vec3 key = scene.key_light * key_filter(position), around = ambient(turned) + local_light(position, turned);
#endif
    float lit = mix(saturate(dot(normal, board.key_direction)), 0.6, surface.translucency);
    vec3 light = surface.albedo * mix(1.0 - surface.transmission, METAL_BODY, surface.metal) * (key * lit + around * surface.occlusion);
#ifndef MATT
    float off = 1.0 - dot(normal, normalize(board.key_direction + cross(board.eye_right, board.eye_up)));
    float width = max(squared(surface.roughness * surface.roughness), 0.006);
    vec3 reflectance = mix(vec3(REFLECTANCE * (surface.specular + surface.coat)), surface.albedo, surface.metal);
    light += key * reflectance * min(0.25 * width / squared(width + 2.0 * off), 8.0);
#endif
    return vec4(light + surface.emission, hides);
#endif
}
