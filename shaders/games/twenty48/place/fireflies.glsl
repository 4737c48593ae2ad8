// Fireflies wander low over the water, and blink slowly.
#include "games/twenty48/place/lake.glsl"

void drift(inout Mote mote) {
    float t = scene.phase;
    vec3 own = TAU * mote.more_dice;
    mote.position.xz = rotation(TAU * mote.dice.x)[0] * (9.0 + 50.0 * squared(mote.dice.y));
    mote.position.y = 1.6 + 9.0 * squared(mote.dice.z);
    mote.position += 1.3 * sin(vec3(31.0, 43.0, 37.0) * t + own) + 0.3 * sin(vec3(113.0, 97.0, 131.0) * t + own.yzx);
    Swell swell = lake_swell(mote.position);
    mote.position += 1.5 * swell.outward;
    mote.radius = 0.06;
    mote.light = vec3(2.4, 1.9, 0.5) * smoothstep(-0.3, 0.9, sin(140.0 * t + 9.0 * own.x)) + 5.0 * swell.light;
    // They keep from between the player and the tray.
    mote.light *= mote.position.z > 0.0 ? smoothstep(5.5, 7.5, abs(mote.position.x)) : 1.0;
}
