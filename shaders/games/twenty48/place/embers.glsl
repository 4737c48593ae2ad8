// Ribbons of golden dust that wind round the plinth and up into the dusk.
#include "games/twenty48/place/lake.glsl"

const int RIBBONS = 6;

void drift(inout Mote mote) {
    float ribbon = float(mote.index % RIBBONS), along = lap(mote.dice.x, 4.0 + 4.0 * mote.dice.z), t = scene.phase;
    // Most of the dust lies along one edge of its ribbon, which keeps that edge crisp.
    float across = squared(squared(mote.dice.y)), turn = TAU * (ribbon / float(RIBBONS) + 0.9 * along);
    mote.position.xz = rotation(turn)[0] * (23.0 + 50.0 * along * along + 2.0 * ribbon);
    mote.position.y = 1.5 + 24.0 * along * along + 4.0 * across;
    for (int i = 0; i < 3; i++) mote.position += 0.8 * sin(0.28 * mote.position.zxy + 17.0 * t + ribbon + 2.0 * across);
    Swell swell = lake_swell(mote.position);
    mote.position += 3.0 * swell.outward * mote.more_dice;
    mote.radius = 0.012;
    vec3 color = mix(vec3(1.0, 0.5, 0.14), jewel(scene.accent), 0.5 * across) * (0.25 + 0.5 * scene.growth) + swell.light;
    mote.light = color * 4.0 * along * (1.0 - along) * (1.0 + 9.0 * step(0.99, mote.more_dice.x));
}
