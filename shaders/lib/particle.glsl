// A particle, worked out from its burst, its index and its age. Nothing is stored between frames.
#include "lib/color.glsl"
#include "lib/random.glsl"
#include "lib/sprite.glsl"

const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);
const float ROUNDING_SECONDS = 1e-4;
const int LANDING_STEPS = 8;
const float BOUNCE = 0.35, FRICTION_PER_SECOND = 7.0;

uniform float density;   // multiplies each burst's count
uniform int per_sprite;  // particles, at that density

// As gfx/sprites/bursts.py packs it.
struct Burst {
    float speed, slowest, life, size;
    float gravity, drag, lift, rise;
    float birth, glow, spread;
    int kind, part, count, seed;
    float metal, ground, sink, bed, roughness;
};

Burst this_burst() {
    vec4 flight = sprite.extra[0], forces = sprite.extra[1], look = sprite.extra[2], run = sprite.extra[3];
    vec4 rest = sprite.extra[4];
    return Burst(
        flight.x, flight.y, flight.z, flight.w, forces.x, forces.y, forces.z, forces.w,
        look.x, look.y, look.z, int(look.w), int(run.x), int(ceil(run.y * density - 1e-3)), int(run.z),
        run.w, rest.x, rest.y, rest.z, rest.w);
}

struct Particle {
    bool alive;
    vec3 position;
    vec3 velocity;
    float size;
    float age;
    float flight; // seconds of tumbling, which stop as it comes to rest
    float spent;  // the share of its life that has passed
    vec3 dice;    // random numbers left for its look
};

// Linear drag under gravity: velocity decays from its start toward the terminal one.
struct Flight {
    vec3 origin, start, terminal;
    float drag;
};

vec3 position_at(Flight f, float age) {
    return f.origin + f.terminal * age + (f.start - f.terminal) * (1.0 - exp(-f.drag * age)) / f.drag;
}

vec3 velocity_at(Flight f, float age) { return f.terminal + (f.start - f.terminal) * exp(-f.drag * age); }

// When it first passed below these floors in y and z, or its age if it has not. It is found within
// its whole life, so that the answer is the same in every frame.
float landing_age(Flight f, vec2 floors, float age, float life) {
    if (all(greaterThan(position_at(f, age).yz, floors))) return age;
    float landed = 0.0;
    for (int i = 0; i < LANDING_STEPS; i++) {
        life *= 0.5;
        landed += all(greaterThan(position_at(f, landed + life).yz, floors)) ? life : 0.0;
    }
    return min(landed, age);
}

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

    float drag = max(burst.drag, 0.01), size = burst.size * mix(0.45, 1.0, build.y * build.y);
    vec3 pull = vec3(0.0, -burst.gravity, -burst.sink);
    Flight flight = Flight(sprite.position + vec3((place.xy - 0.5) * sprite.size, 0.0), start, pull / drag, drag);
    vec2 floors = vec2(burst.ground, burst.bed) + 0.5 * size;
    float flown = landing_age(flight, floors, age, life), since = age - flown;
    vec3 position = position_at(flight, flown), velocity = velocity_at(flight, flown);
    if (since > 0.0) {  // it hops once, and slides to a stop
        vec3 up = position.y - floors.x < position.z - floors.y ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
        float hit = dot(velocity, up), kept = exp(-FRICTION_PER_SECOND * since);
        velocity -= up * hit;
        position += velocity * (1.0 - kept) / FRICTION_PER_SECOND
                  + up * max(since * (0.5 * dot(pull, up) * since - BOUNCE * hit), 0.0);
        position.yz = max(position.yz, floors);
        velocity *= kept;
        flown += (1.0 - kept) / FRICTION_PER_SECOND;
    }
    bool alive = index < burst.count && age < life && signed_age(burst.birth) > -ROUNDING_SECONDS;
    return Particle(alive, position, velocity, size, age, flown, age / life, random3(seed + 3u));
}

#define STARTS_COPIES
Particle this_particle;

bool start_copy(int slot) {
    this_particle = particle(this_burst(), slot);
    return this_particle.alive;
}

// Its motion across the screen.
vec2 seen_velocity(Particle p) { return vec2(dot(p.velocity, board.eye_right), dot(p.velocity, board.eye_up)); }

// A corner of a quad that faces the eye, drawn out along the particle's motion.
vec4 streak(Particle p, vec2 corner, float half_width, float seconds) {
    vec2 velocity = seen_velocity(p);
    float speed = length(velocity);
    vec2 along = speed > 1e-5 ? velocity / speed : vec2(1.0, 0.0);
    vec2 offset = along * corner.x * (half_width + speed * seconds)
                + vec2(-along.y, along.x) * corner.y * half_width;
    vec3 position = p.position + board.eye_right * offset.x + board.eye_up * offset.y;
    return p.alive ? board.to_clip * vec4(position, 1.0) : OFF_SCREEN;
}
