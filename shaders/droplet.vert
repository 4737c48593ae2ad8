#version 330
#include "lib/particle.glsl"

const float STREAK_SECONDS = 0.008;

out vec2 v_corner;
out vec2 v_outward;
flat out vec4 v_look;
flat out vec3 v_world;

void main() {
    Particle p = particle(gl_VertexID >> 2);
    float size = p.size * falloff(0.55, 1.0, p.spent);
    v_corner = quad_corner();
    v_outward = rotation(atan(p.velocity.y, p.velocity.x + 1e-6)) * v_corner;
    v_look = vec4(to_light(in_look.rgb), in_look.a * (1.0 - p.spent));
    v_world = p.position;
    gl_Position = streak(p, v_corner, size, STREAK_SECONDS * size / max(p.size, 1e-6));
}
