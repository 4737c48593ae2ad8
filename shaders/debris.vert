#version 330
// Tumbling solids. A shard is a cube pinched to a wedge.
#include "lib/particle.glsl"

const float SPIN_RADIANS_PER_SECOND = 13.0;

out vec3 v_world;
flat out vec4 v_look;

void main() {
    Particle p = particle(gl_VertexID >> 3);
    vec3 corner = vec3(gl_VertexID & 1, (gl_VertexID >> 1) & 1, (gl_VertexID >> 2) & 1) * 2.0 - 1.0;
    if (p.kind == SHARD) {
        corner *= vec3(0.9 + 0.7 * p.dice.x, 0.6 + 0.5 * p.dice.y, 0.42);
        corner.yz *= corner.x > 0.0 ? 0.12 + 0.3 * p.dice.z : 1.0;
    }
    vec3 turn = TAU * p.dice + (p.dice.yzx * 2.0 - 1.0) * SPIN_RADIANS_PER_SECOND * p.age;
    corner.yz = rotation(turn.x) * corner.yz;
    corner.zx = rotation(turn.y) * corner.zx;
    corner.xy = rotation(turn.z) * corner.xy;

    v_world = p.position + corner * p.size * falloff(0.6, 1.0, p.spent);
    v_look = vec4(to_light(in_look.rgb), in_look.a * squared(1.0 - p.spent));
    gl_Position = p.alive ? scene.view_projection * vec4(v_world, 1.0) : OFF_SCREEN;
}
