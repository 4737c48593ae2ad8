#include "lib/scene.glsl"

uniform sampler2D depth_map;

// The focal distance over a pixel's depth: 1 in focus, and near 0 in the sky.
float nearness(vec2 uv) {
    float depth = texelFetch(depth_map, ivec2(uv * vec2(textureSize(depth_map, 0))), 0).r;
    return mix(scene.depth_to_nearness.x, scene.depth_to_nearness.y, depth);
}
