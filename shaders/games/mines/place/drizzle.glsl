// Fine rain, which shows only where a lamp or the beam catches it, and never over the field.

const float CEILING = 5.0;

void drift(inout Mote mote) {
    float fallen = lap(mote.dice.y, 330.0 + 120.0 * mote.more_dice.x);
    mote.position = vec3(44.0 * (mote.dice.x - 0.5) - 1.2 * fallen, CEILING * (1.0 - fallen), 30.0 * (mote.dice.z - 0.5));
    mote.streak = 0.03 * vec3(1.2, CEILING, 0.0);
    mote.radius = 0.014;
    vec2 behind = mote.position.xz - vec2(0.0, 0.6 * mote.position.y);
    mote.light = (0.15 * MOONLIGHT + 2.0 * local_light(mote.position, vec3(0.0, 1.0, 0.0)))
               * smoothstep(0.0, 1.0, off_field(behind)) * smoothstep(0.0, 0.2, fallen);
}
