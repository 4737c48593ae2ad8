// Plankton that gathers into whales, which circle the reef and leave a wake of it.
#include "games/colorpop/place/reef.glsl"

const int WHALES = 4;
const float LENGTH = 19.0, CIRCUIT = 40.0, LAPS = 4.0;

// Ahead, up and outward, in lengths of the whale, whose nose is at the origin.
vec3 on_whale(vec3 dice, vec3 more) {
    float side = more.y < 0.5 ? -1.0 : 1.0, span = dice.x, chord = dice.y * dice.y;
    if (dice.z < 0.6) {
        span *= 0.55 + 0.45 * span * span;  // most specks go where it is stout
        // The throat is pleated, so its specks lie in lines.
        float turn = TAU * (dice.y > 0.5 ? floor(dice.y * 36.0) / 36.0 : dice.y);
        float girth = 0.21 * sqrt(span) * (1.0 - span) * (1.45 - 0.9 * span) + 0.012 * span;
        return vec3(-span, girth * sin(turn) * (dice.y > 0.5 ? 1.3 : 0.85), girth * cos(turn));
    }
    float blade = sqrt(saturate(1.0 - span * span));
    if (dice.z < 0.72) {
        float stroke = 0.75 + 0.25 * sin(53.0 * scene.phase);
        return vec3(-0.27 - 0.14 * span * span - 0.065 * chord * blade, -0.06 - 0.2 * span * stroke, side * (0.07 + 0.17 * span));
    }
    if (dice.z < 0.79) return vec3(-0.95 - 0.11 * span * span - 0.11 * dice.y * blade, 0.0, 0.19 * side * span);
    span = sqrt(span);
    return vec3(-1.05 - 1.3 * span, (0.04 + 0.07 * span) * sin(vec2(14.0, 11.0) * span + floor(6.0 * dice.y)) + 0.09 * span * (more.xz - 0.5));
}

void drift(inout Mote mote) {
    float whale = float(mote.index % WHALES);
    vec3 local = on_whale(mote.dice, mote.more_dice);
    local.y += 0.06 * min(local.x * local.x, 1.2) * sin(80.0 * scene.phase + 3.5 * local.x + whale);
    local.yz = rotation(0.6) * local.yz;  // it banks, and so shows its flukes
    float turn = TAU * whale / float(WHALES) + LAPS * scene.phase + local.x * LENGTH / CIRCUIT + 4.5;
    mote.position.xz = rotation(turn)[0] * (CIRCUIT + LENGTH * local.z);
    mote.position.y = 16.0 + 1.5 * sin(3.0 * turn) + LENGTH * local.y;
    Swell swell = reef_swell(mote.position);
    mote.position += 2.0 * swell.outward * mote.more_dice;
    mote.radius = 0.014;
    vec3 color = mix(vec3(0.3, 0.9, 1.0), living_light(saturate(0.55 + 0.4 * local.x)), awake()) * (0.4 + 0.3 * scene.growth + 0.7 * awake());
    mote.light = (color + swell.light) * falloff(1.0, 2.35, -local.x) * (1.0 + 9.0 * step(0.99, mote.more_dice.x));
}
