// Tumbling solids. A shard is a cube pinched to a wedge.
#include "lib/particle.glsl"

const float SPIN_RADIANS_PER_SECOND = 13.0;

// A geometry shader has room for no more, so the finish rides with the position: its metal in
// whole percent, and its roughness as the fraction.
out vec4 v_position_finish;
flat out vec4 v_look;

void place_vertex(int vertex) {
    Burst burst = this_burst();
    Particle p = this_particle;
    vec3 corner = vec3(vertex & 1, (vertex >> 1) & 1, (vertex >> 2) & 1) * 2.0 - 1.0;
    if (burst.kind == PARTICLE_SHARD) {
        corner *= vec3(0.9 + 0.7 * p.dice.x, 0.6 + 0.5 * p.dice.y, 0.42);
        corner.yz *= corner.x > 0.0 ? 0.12 + 0.3 * p.dice.z : 1.0;
    }
    vec3 turn = TAU * p.dice + (p.dice.yzx * 2.0 - 1.0) * SPIN_RADIANS_PER_SECOND * p.flight;
    corner.yz = rotation(turn.x) * corner.yz;
    corner.zx = rotation(turn.y) * corner.zx;
    corner.xy = rotation(turn.z) * corner.xy;

    vec3 position = p.position + corner * p.size * falloff(0.6, 1.0, p.spent);
    v_look = vec4(to_light(sprite.color.rgb), burst.glow * squared(1.0 - p.spent));
    v_position_finish = vec4(position, floor(100.0 * burst.metal) + clamp(burst.roughness, 0.03, 0.97));
    gl_Position = p.alive ? board.to_clip * vec4(position, 1.0) : OFF_SCREEN;
}
