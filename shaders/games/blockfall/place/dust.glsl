// Dust that rises slowly and turns in the light.
const float CEILING = 46.0;

void drift(inout Mote mote) {
    float t = scene.phase, risen = lap(mote.dice.z, 3.0 + 5.0 * mote.more_dice.x);
    vec3 own = TAU * mote.more_dice;
    mote.position.xz = rotation(TAU * mote.dice.x)[0] * (14.0 + 62.0 * mote.dice.y);
    mote.position.y = CEILING * risen;
    mote.position += 1.2 * sin(vec3(31.0, 43.0, 37.0) * t + own);
    Swell swell = hall_swell(mote.position);
    mote.position += 4.0 * swell.outward;
    mote.streak = 0.5 * swell.outward;
    mote.radius = 0.05 + 0.08 * squared(mote.more_dice.y);
    vec3 color = mix(vec3(1.5, 1.05, 0.6), 2.0 * DANGER_LIGHT, squared(scene.tension));
    mote.light = (color * (0.55 + 0.45 * sin(120.0 * t + 9.0 * own.z)) + 4.0 * swell.light) * 4.0 * risen * (1.0 - risen);
    // None hangs between the eye and the board.
    mote.light *= smoothstep(0.95, 1.15, distance(mote.position, eye.position) / eye.focal_distance);
}
