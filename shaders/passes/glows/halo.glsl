// A glow is a quad. A ring is a band of RING_SEGMENTS around its circle, so its middle costs nothing.
#include "lib/color.glsl"
#include "lib/sprite.glsl"
#include "passes/glows/halo_reach.glsl"

out vec2 v_corner;
flat out vec4 v_light_ring;

void place_vertex(int vertex) {
    float power = sprite.extra[0].x, ring = sprite.extra[0].y, birth = sprite.extra[0].z, life = sprite.extra[0].w;
    // One with a life is a shock ring, which spreads as it fades.
    float spent = life > 0.0 ? saturate(age_since(birth) / life) : 0.0;
    float spread = life > 0.0 ? spent * (2.0 - spent) : 1.0, left = 1.0 - spent;
#if RING_SEGMENTS > 0
    const float SEGMENT_ANGLE = TAU / float(RING_SEGMENTS);
    float turn = SEGMENT_ANGLE * float(vertex >> 1);
    float radius = (vertex & 1) == 0 ? max(1.0 - 1.14 * ring, 0.0) : 1.0 / cos(0.5 * SEGMENT_ANGLE);
    vec2 corner = radius * vec2(cos(turn), sin(turn));
#else
    vec2 corner = HALO_REACH * quad_corner(vertex);
#endif
    v_corner = corner;
    v_light_ring = vec4(to_light(sprite.color.rgb) * power * left * left * left, ring);
    vec2 reach = 0.5 * spread * corner * sprite.size;
    gl_Position = board.to_clip * vec4(sprite.position + vec3(reach, 0.0), 1.0);
}
