// A particle, worked out from its burst, its index and its age. Nothing is stored between frames.
#include "lib/color.glsl"
#include "lib/random.glsl"

const int SPARK = 0, MOTE = 1, DROPLET = 2, SHARD = 3, BLOCK = 4;
const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

const float WRAP_SECONDS = 64.0;

uniform float now;  // wrapped, like the births

in vec4 in_birth;   // origin, time
in vec4 in_look;    // colour, glow
in vec4 in_flight;  // speed, the slowest's share, life, size
in vec4 in_forces;  // gravity, drag, lift, rise
in vec4 in_aim;     // heading, spread, the emitter's width and height
in vec4 in_run;     // this chunk's first index, the burst's count, seed, kind

struct Particle {
    bool alive;
    int kind;
    vec3 position;
    vec3 velocity;
    float size;
    float age;
    float spent;  // the share of its life that has passed
    vec3 dice;    // random numbers left for its look
};

Particle particle(int slot) {
    int index = int(in_run.x) + slot;
    uint seed = scramble(uint(int(in_run.z))) + uint(index) * 4u;
    vec3 launch = random3(seed), place = random3(seed + 1u), build = random3(seed + 2u);

    float age = mod(now - in_birth.w, WRAP_SECONDS);
    float life = max(in_flight.z, 1e-3) * mix(0.6, 1.0, build.x);
    float heading = in_aim.x + (launch.x - 0.5) * in_aim.y;
    float speed = in_flight.x * mix(in_flight.y, 1.0, launch.y);
    vec3 start = vec3(speed * vec2(cos(heading), sin(heading)), in_forces.w * mix(0.2, 1.0, launch.z));
    start.y += in_forces.z;

    // Linear drag under gravity: velocity decays from its start toward the terminal one.
    float drag = max(in_forces.y, 0.01);
    float kept = exp(-drag * age);
    vec3 terminal = vec3(0.0, -in_forces.x / drag, 0.0);
    vec3 origin = in_birth.xyz + vec3((place.xy - 0.5) * in_aim.zw, 0.0);

    return Particle(
        index < int(in_run.y) && age < life,
        int(in_run.w),
        origin + terminal * age + (start - terminal) * (1.0 - kept) / drag,
        terminal + (start - terminal) * kept,
        in_flight.w * mix(0.45, 1.0, build.y * build.y),
        age,
        age / life,
        random3(seed + 3u));
}

vec2 quad_corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }

// A corner of a quad around the particle, drawn out along its motion.
vec4 streak(Particle p, vec2 corner, float half_width, float seconds) {
    float speed = length(p.velocity.xy);
    vec2 along = speed > 1e-5 ? p.velocity.xy / speed : vec2(1.0, 0.0);
    vec2 offset = along * corner.x * (half_width + speed * seconds)
                + vec2(-along.y, along.x) * corner.y * half_width;
    return p.alive ? scene.view_projection * vec4(p.position + vec3(offset, 0.0), 1.0) : OFF_SCREEN;
}
