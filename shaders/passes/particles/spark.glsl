#include "lib/particle.glsl"

const float STREAK_SECONDS = 0.022;

out vec2 v_corner;
flat out vec3 v_light;

void place_vertex(int vertex) {
    Burst burst = this_burst();
    Particle p = this_particle;
    bool spark = burst.kind == PARTICLE_SPARK;
    float left = 1.0 - p.spent;
    float twinkle = 0.75 + 0.25 * sin(p.age * (9.0 + 14.0 * p.dice.x) + TAU * p.dice.y);
    float power = spark ? left * left : left * saturate(p.spent * 8.0);
    // Sparks are born white hot and cool to their colour.
    vec3 color = mix(to_light(sprite.color.rgb), vec3(1.0), spark ? 0.35 * left * left * left : 0.0);

    // Thinner than a pixel it would flicker, so it is widened and dimmed to match.
    float half_width = max(p.size, 1.1 / board.pixels_per_unit);
    v_light = color * burst.glow * power * twinkle * p.size / half_width;
    v_corner = quad_corner(vertex);
    gl_Position = streak(p, v_corner, half_width, spark ? STREAK_SECONDS : 0.0);
}
