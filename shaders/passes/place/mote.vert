#version 330
// A quad that faces the eye for each mote, or with SWARM a point.
#include "lib/place/mote.glsl"
#include WEATHER

const float LEAST_PIXELS = 0.9;  // any smaller would flicker, so it is widened and dimmed to match
const int CORNERS[6] = int[](0, 1, 2, 2, 1, 3);

out vec2 v_corner;
flat out vec3 v_light;

vec3 fine_dice(uint seed) { return random3(seed) + random3(seed + 1u) / 1024.0; }

void main() {
    int index = SWARM == 1 ? gl_VertexID : gl_VertexID / 6, corner = CORNERS[gl_VertexID % 6];
    uint seed = 4u * uint(index);
    Mote mote = Mote(index, fine_dice(seed), fine_dice(seed + 2u), vec3(0.0), vec3(0.0), 0.05, vec3(1.0));
    drift(mote);

    float depth = max((eye.to_clip * vec4(mote.position, 1.0)).w, 1e-3);
    float pixel = 2.0 * depth * length(eye.rays[1]) * eye.pixel.y;
    // One that is right before the lens would cover the board.
    v_light = mote.light * clearness(mote.position) * smoothstep(0.15, 0.4, depth / eye.focal_distance);
#if SWARM
    gl_PointSize = max(1.0, floor(scene.short_side_pixels / 900.0 + 0.5));
    v_light *= min(squared(2.0 * mote.radius / (pixel * gl_PointSize)), 1.0);
    v_corner = vec2(0.0);
    gl_Position = eye.to_clip * vec4(mote.position, 1.0);
#else
    float radius = max(mote.radius, LEAST_PIXELS * pixel);
    vec3 right = normalize(eye.rays[0]), up = normalize(eye.rays[1]);
    vec2 streak = vec2(dot(mote.streak, right), dot(mote.streak, up));
    v_light *= squared(mote.radius / radius);
    v_corner = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
    vec2 offset = rotation(angle_of(streak)) * (v_corner * vec2(radius + length(streak), radius));
    gl_Position = eye.to_clip * vec4(mote.position + right * offset.x + up * offset.y, 1.0);
#endif
}
