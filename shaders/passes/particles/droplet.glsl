#include "lib/particle.glsl"

const float STREAK_SECONDS = 0.008;

out vec2 v_corner;
out vec2 v_outward;
flat out vec4 v_look;
flat out vec3 v_position;

void place_vertex(int vertex) {
    Burst burst = this_burst();
    Particle p = this_particle;
    float size = p.size * falloff(0.55, 1.0, p.spent);
    v_corner = quad_corner(vertex);
    v_outward = rotation(angle_of(seen_velocity(p))) * v_corner;
    v_look = vec4(to_light(sprite.color.rgb), burst.glow * (1.0 - p.spent));
    v_position = p.position;
    gl_Position = streak(p, v_corner, size, STREAK_SECONDS * size / max(p.size, 1e-6));
}
