// Throws a broken brick's shards. They tumble down the court, hop once in its gutter and lie there.
// custom holds the time of the break, their speed and a seed; their age is added to it.
#define DEFORMS
#include "lib/random.glsl"

const float GRAVITY = 17.0, DRAG = 1.6, LIFT = 1.6, BOUNCE = 0.16;
const float SPIN = 11.0;        // radians a second, for the fastest
const float FALLEN_SIZE = 0.6;  // they crumble as they fall, to hide less of the play
// They leap from the glass, and are soon back against it, behind the balls and the paddle.
const float POP = 14.0, POP_DECAY = 7.0, GLASS_Z = 0.04;
const float BLOWN_TO_DUST = 0.55, DUST_SECONDS = 0.75;  // the share of a blast's shards that never land
const float FADE_SECONDS = 0.45, RESTING_HEIGHT = 0.06, SIDE_RAIL_X = 6.85;

uniform float life;

out vec3 v_unbroken;

void move(inout Piece piece) { piece.custom.w = age_since(piece.custom.x); }

vec3 turned(vec3 v, vec3 axis, float angle) {
    return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

void deform(Piece piece, inout Vertex vertex) {
    uint seed = scramble(uint(piece.custom.z)) + 2u * uint(vertex.part * 0.5 + 0.25);
    vec3 dice = random3(seed), more_dice = random3(seed + 1u);
    vec3 middle = vec3(2.0 * vertex.uv * piece.half_size.xy, 0.0), start = piece.position + middle;
    vec2 velocity = piece.custom.y * (vertex.uv * vec2(2.0, 1.4) + 0.8 * (dice.xy - 0.5)) + vec2(0.0, LIFT);

    float age = piece.custom.w, floor_y = GUTTER_Y + RESTING_HEIGHT;
    float landing_speed = sqrt(squared(velocity.y) + 2.0 * GRAVITY * max(start.y - floor_y, 0.0));
    float flown = min(age, (velocity.y + landing_speed) / GRAVITY), since = age - flown;
    float crumbled = 1.0 - exp(-4.0 * age), slid = 1.0 - exp(-7.0 * since), moved = flown + 0.15 * slid, slowed = 1.0 - exp(-DRAG * moved);
    vec3 at = vec3(
        clamp(start.x + velocity.x * slowed / DRAG, -SIDE_RAIL_X, SIDE_RAIL_X),
        start.y + flown * (velocity.y - 0.5 * GRAVITY * flown) + max(since * (BOUNCE * landing_speed - 0.5 * GRAVITY * since), 0.0),
        mix(start.z, GLASS_Z, crumbled) + POP * (0.4 + dice.z) * age * exp(-POP_DECAY * age) + 0.8 * GUTTER_DEPTH * dice.z * slid);

    vec3 axis = normalize(more_dice - vec3(0.5, 0.5, 0.5004));
    float angle = SPIN * (0.35 + 0.65 * dice.z) * moved;
    float lasts = more_dice.z < BLOWN_TO_DUST * piece.glow ? DUST_SECONDS : life;
    float size = mix(1.0, FALLEN_SIZE * (0.7 + 0.5 * more_dice.x), crumbled) * smoothstep(0.0, FADE_SECONDS, lasts - age - 0.4 * more_dice.y * FADE_SECONDS);
    v_unbroken = vertex.position;
    // The clay behind the glaze crumbles most, which leaves a wedge.
    float back = step(vertex.position.z, 0.0) * crumbled;
    vec3 offset = (vertex.position - middle) * size * vec3(vec2(1.0 + 0.25 * crumbled - 0.8 * back), mix(1.0, 0.4, crumbled));
    offset.xy += 0.16 * size * back * (more_dice.xy - 0.5);
    vertex.position = at - piece.position + turned(offset, axis, angle);
    vertex.normal = turned(vertex.normal, axis, angle);
}
