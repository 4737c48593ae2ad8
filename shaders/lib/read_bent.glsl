#include "lib/bend.glsl"

vec4 scene_light() {
    vec2 point = (v_uv - 0.5) * scene.screen_size, shift = vec2(0.0);
    for (int i = 0; i < scene.bends.length(); i++) {
        vec2 offset = point - scene.bends[i].xy;
        float inverse = inversesqrt(dot(offset, offset) + 1e-9);
        float across = (dot(offset, offset) * inverse - scene.bends[i].z) / BEND_WIDTH;
        shift += offset * (inverse * across * squared(saturate(1.0 - across * across)) * scene.bends[i].w);
    }
    return texture(source, v_uv - shift * BEND_DEPTH / scene.screen_size);
}
