// Shock rings act as lenses: the picture is pulled one way ahead of a ring, the other behind.
#include "lib/math.glsl"
#include "lib/scene.glsl"

const float BEND_WIDTH = 0.055;  // in screen space, to each side of the ring
const float BEND_DEPTH = 0.017;

// Where in the picture a pixel should look.
vec2 distorted(vec2 uv) {
    vec2 point = (uv - 0.5) * scene.screen_size, shift = vec2(0.0);
    for (int i = 0; i < MAX_DISTORTIONS; i++) {
        vec4 ring = scene.distortions[i];
        vec2 offset = point - ring.xy;
        float inverse = inversesqrt(dot(offset, offset) + 1e-9);
        float across = (dot(offset, offset) * inverse - ring.z) / BEND_WIDTH;
        shift += offset * (inverse * across * squared(saturate(1.0 - across * across)) * ring.w);
    }
    return uv - shift * BEND_DEPTH / scene.screen_size;
}
