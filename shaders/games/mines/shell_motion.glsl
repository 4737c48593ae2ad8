// A firework: ribbons that trail behind its rocket and then behind each of its stars. The sprite is
// where it bursts. custom.x is when, custom.y the seconds of its climb, and custom.zw and glow the
// way from its tile. A vertex's position is its star's velocity, and its uv is across and along.
#define DEFORMS
#include "games/mines/board.glsl"

const float STAR_DRAG = 2.6, STAR_SECONDS = 1.9, TAIL_SECONDS = 0.55, DROOP = 0.16;

void move(inout Piece piece) {
    float age = age_of(piece.custom);
    piece.stretch *= step(-piece.custom.y, age) * step(age, STAR_SECONDS) * step(0.01, in_view(piece.position.xy - piece.custom.zw));
}

vec3 star_at(Piece piece, vec3 velocity, bool is_rocket, float age) {
    if (is_rocket) return -vec3(piece.custom.zw, piece.glow) * squared(saturate(-age / piece.custom.y));
    age = max(age, 0.0);
    velocity.xy = rotation(7.0 * piece.position.x) * velocity.xy;
    return 2.0 * piece.half_size.x * (velocity * (1.0 - exp(-STAR_DRAG * age)) - vec3(0.0, 0.0, DROOP * age * age));
}

void deform(Piece piece, inout Vertex vertex) {
    bool is_rocket = int(vertex.part + 0.5) == FITTING;
    float age = age_of(piece.custom), behind = vertex.uv.y, then = age - TAIL_SECONDS * behind;
    vec3 velocity = vertex.position / (2.0 * piece.half_size);
    vec3 at = star_at(piece, velocity, is_rocket, then);
    vec3 along = is_rocket ? vec3(piece.custom.zw, piece.glow) : star_at(piece, velocity, false, max(then, 0.0) + 0.01) - at;
    float half_width = max(is_rocket ? 0.07 : 0.014 + 0.016 * piece.half_size.x, 1.0 / board.pixels_per_unit);
    float spent = saturate(age / (STAR_SECONDS * (0.8 + 0.2 * sin(40.0 * velocity.x))));
    float power = is_rocket ? falloff(0.0, 0.3, age) : smoothstep(0.0, 0.4, age) * (1.0 - spent * spent) * min(0.3 + 0.35 * piece.half_size.x, 1.0);
    vertex.position = at + unit(cross(along, board.eye - piece.position)) * half_width * (2.0 * vertex.uv.x - 1.0) * step(1e-3, power);
    vertex.occlusion = power;
}
