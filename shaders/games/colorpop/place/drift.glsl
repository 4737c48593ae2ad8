// Strings of bubbles rise from the rocks, and specks hang in the water and light up with the reef.
#include "games/colorpop/place/reef.glsl"

const int VENTS = 9, BUBBLE_EVERY = 5;
const float DEPTH = 24.0;

void drift(inout Mote mote) {
    vec3 own = TAU * mote.more_dice;
    if (mote.index % BUBBLE_EVERY == 0) {
        float vent = float(mote.index % VENTS), risen = lap(mote.dice.x, 45.0 + 20.0 * mote.dice.y);
        mote.position.xz = rotation(3.9 + 2.4 * vent)[0] * (17.0 + 2.0 * vent) * vec2(1.0, 0.9);
        mote.position += vec3(1.5 * risen * risen, DEPTH * risen, 0.0) + (0.06 + 0.5 * risen) * sin(260.0 * scene.phase + own);
        mote.radius = 0.05 + 0.09 * squared(mote.dice.z);
        mote.light = vec3(0.5, 0.95, 1.1) * smoothstep(0.0, 0.1, risen) * falloff(0.6, 1.0, risen);
        return;
    }
#if !MESHES
    // The low tier's corals are a picture, so halos over them stand in for their waking.
    if (mote.index % 2 == 0) {
        mote.position = vec3(10.0, 1.5, -7.0) + vec3(8.0, 3.0 + 3.0 * mote.dice.x, -3.0) * mote.dice;
        mote.position.x *= mote.index % 4 == 0 ? 1.0 : -1.0;
        float glow = woken(mote.position, mote.more_dice.y) * saturate(8.0 * awake());
        mote.radius = glow * (0.14 + 1.1 * squared(squared(mote.more_dice.z)));
        mote.light = (0.1 + 1.2 * squared(1.0 - mote.more_dice.z)) * living_light(mote.more_dice.x);
        return;
    }
#endif
    mote.position.xz = rotation(TAU * mote.dice.x)[0] * (7.0 + 34.0 * mote.dice.y);
    mote.position.y = 0.8 * DEPTH * mote.dice.z;
    mote.position += 1.2 * sin(vec3(17.0, 23.0, 19.0) * scene.phase + own) + 0.4 * surge(mote.position);
    float glow = woken(mote.position, mote.more_dice.y);
    mote.radius = 0.04 + 0.02 * glow;
    mote.light = vec3(0.2, 0.4, 0.45) * daylight() + 2.0 * glow * living_light(0.35 + 0.4 * mote.more_dice.x) + 2.0 * reef_swell(mote.position).light;
    // Those that may drift before the tank stay faint.
    mote.light *= mix(1.0, 0.25, smoothstep(-3.0, 0.0, dot(mote.position.xz, unit(eye.position).xz)));
}
