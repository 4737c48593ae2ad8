// Veils of gem dust, in the picture's colours, that wind in and out of the arcade.
const int VEILS = 4;

void drift(inout Mote mote) {
    float veil = float(mote.index % VEILS), along = lap(mote.dice.x, 2.0 + 3.0 * mote.dice.z), t = scene.phase;
    // Most of the dust lies along the hem, which keeps it crisp.
    float hang = squared(mote.dice.y), turn = TAU * (along + veil / float(VEILS));
    mote.position.xz = rotation(turn)[0] * (62.0 + 11.0 * sin(10.0 * turn + 2.0 * veil));
    mote.position.y = 1.5 + 30.0 * along * along * along + 6.0 * hang;
    for (int i = 0; i < 3; i++) mote.position += 1.3 * sin(0.16 * mote.position.zxy + 19.0 * t + veil + 1.5 * hang);
    Swell swell = hall_swell(mote.position);
    mote.position += 7.0 * swell.outward * mote.more_dice;
    mote.radius = 0.03;
    vec3 color = mix(hue_of(to_light(picture_color(vec2(0.5, fract(3.0 * along + 0.2 * veil)), 0.05))), CANDLE_LIGHT, 0.8 - 0.8 * hang);
    mote.light = (color * (0.2 + 0.25 * scene.growth + 0.6 * flood_light()) + 0.5 * swell.light) * 4.0 * along * (1.0 - along)
               * (1.0 + 9.0 * step(0.99, mote.more_dice.x));
}
