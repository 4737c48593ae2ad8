// One segment of a trail, as a strip of quads. The sprite's width is its length.
#include "lib/color.glsl"
#include "lib/sprite.glsl"

const float HEAD_HALF_WIDTH = 0.5, TAIL_HALF_WIDTH = 0.18;  // as shares of the sprite's height
const float LONGEST_TURN = 0.9;  // over which it turns to meet its neighbour, likewise

out float v_across;
out vec3 v_light;

void place_vertex(int vertex) {
    vec2 ages = sprite.extra[0].xy, turns = sprite.extra[0].zw;
    float power = sprite.extra[1].x, rise = sprite.extra[1].y;
    int quads = int(sprite.extra[1].z), edge = min(vertex >> 1, quads);
    float along = float(edge) / float(quads), turning = LONGEST_TURN * sprite.size.y / sprite.size.x;
    if (edge == 1 && turns.x != 0.0) along = min(along, turning);
    if (edge == quads - 1 && turns.y != 0.0) along = max(along, 1.0 - turning);
    float turn = edge == 0 ? turns.x : edge == quads ? turns.y : 0.0;
    float age = mix(ages.x, ages.y, along);

    v_across = float(vertex & 1) * 2.0 - 1.0;
    v_light = to_light(sprite.color.rgb) * power * squared(1.0 - age);
    float across = v_across * sprite.size.y * mix(HEAD_HALF_WIDTH, TAIL_HALF_WIDTH, age);
    vec2 offset = vec2((along - 0.5) * sprite.size.x - across * sin(turn), across * cos(turn));
    vec3 position = sprite.position + vec3(rotation(sprite.angle) * offset, (along - 0.5) * rise);
    gl_Position = board.to_clip * vec4(position, 1.0);
}
