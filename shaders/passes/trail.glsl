// One segment of a trail, as `trail` in gfx/sprites/glows.py packs it. It thins with age.
#include "lib/color.glsl"
#include "lib/sprite.glsl"

const float HEAD_HALF_WIDTH = 0.5, TAIL_HALF_WIDTH = 0.18;  // as shares of the sprite's height

out vec3 v_across;  // from the middle line; the half width there; and what is left of its strength
flat out vec3 v_light;

void place_vertex(int vertex) {
    vec2 corner = quad_corner(vertex);
    vec2 age_mitre = corner.x < 0.0 ? sprite.extra[0].xz : sprite.extra[0].yw;
    float power = sprite.extra[1].x, rise = sprite.extra[1].y;
    float half_width = sprite.size.y * mix(HEAD_HALF_WIDTH, TAIL_HALF_WIDTH, age_mitre.x);
    float across = corner.y * half_width;
    vec2 offset = rotation(sprite.angle) * vec2(0.5 * corner.x * sprite.size.x + across * age_mitre.y, across);
    v_across = vec3(across, half_width, 1.0 - age_mitre.x);
    v_light = to_light(sprite.color.rgb) * power;
    gl_Position = board.to_clip * vec4(sprite.position + vec3(offset, 0.5 * corner.x * rise), 1.0);
}
