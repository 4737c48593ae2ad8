// A particle, worked out from its burst, its index and its age. Nothing is stored between frames.
#include "lib/color.glsl"
#include "lib/random.glsl"
#include "lib/sprite.glsl"

const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);
const float ROUNDING_SECONDS = 1e-4;

uniform float density;   // multiplies each burst's count
uniform int per_sprite;  // particles, at that density

// As gfx/sprites/bursts.py packs it.
struct Burst {
    float speed, slowest, life, size;
    float gravity, drag, lift, rise;
    float birth, glow, spread;
    int kind, part, count, seed;
};

Burst this_burst() {
    vec4 flight = sprite.extra[0], forces = sprite.extra[1], look = sprite.extra[2], run = sprite.extra[3];
    return Burst(
        flight.x, flight.y, flight.z, flight.w, forces.x, forces.y, forces.z, forces.w,
        look.x, look.y, look.z, int(look.w), int(run.x), int(ceil(run.y * density - 1e-3)), int(run.z));
}

struct Particle {
    bool alive;
    vec3 position;
    vec3 velocity;
    float size;
    float age;
    float spent;  // the share of its life that has passed
    vec3 dice;    // random numbers left for its look
};

Particle particle(Burst burst, int slot) {
    int index = burst.part * per_sprite + slot;
    uint seed = scramble(uint(burst.seed)) + uint(index) * 4u;
    vec3 launch = random3(seed), place = random3(seed + 1u), build = random3(seed + 2u);

    float age = age_since(burst.birth);
    float life = max(burst.life, 1e-3) * mix(0.6, 1.0, build.x);
    float heading = sprite.angle + (launch.x - 0.5) * burst.spread;
    float speed = burst.speed * mix(burst.slowest, 1.0, launch.y);
    vec3 start = vec3(speed * vec2(cos(heading), sin(heading)), burst.rise * mix(0.2, 1.0, launch.z));
    start.y += burst.lift;

    // Linear drag under gravity: velocity decays from its start toward the terminal one.
    float drag = max(burst.drag, 0.01);
    float kept = exp(-drag * age);
    vec3 terminal = vec3(0.0, -burst.gravity / drag, 0.0);
    vec3 origin = sprite.position + vec3((place.xy - 0.5) * sprite.size, 0.0);

    return Particle(
        index < burst.count && age < life && signed_age(burst.birth) > -ROUNDING_SECONDS,
        origin + terminal * age + (start - terminal) * (1.0 - kept) / drag,
        terminal + (start - terminal) * kept,
        burst.size * mix(0.45, 1.0, build.y * build.y),
        age,
        age / life,
        random3(seed + 3u));
}

// A corner of a quad around the particle, drawn out along its motion.
vec4 streak(Particle p, vec2 corner, float half_width, float seconds) {
    float speed = length(p.velocity.xy);
    vec2 along = speed > 1e-5 ? p.velocity.xy / speed : vec2(1.0, 0.0);
    vec2 offset = along * corner.x * (half_width + speed * seconds)
                + vec2(-along.y, along.x) * corner.y * half_width;
    return p.alive ? board.to_clip * vec4(p.position + vec3(offset, 0.0), 1.0) : OFF_SCREEN;
}
