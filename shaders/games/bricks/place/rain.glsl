// Rain, which shows most under the lamps. It grows heavier with danger, and keeps off the court.

const vec3 FALL = vec3(5.0, -30.0, 1.5);
const float LAPS = 420.0, REACH = 75.0;

void drift(inout Mote mote) {
    mote.position.xz = rotation(TAU * mote.dice.x)[0] * (4.0 + REACH * mote.dice.y);
    mote.position -= FALL * (1.0 - lap(mote.dice.z, LAPS * (0.85 + 0.3 * mote.more_dice.x)));
    Swell blast = blast_at(mote.position);
    mote.position += 2.0 * blast.outward;
    mote.streak = 0.014 * FALL;
    mote.radius = 0.016;
    vec3 light = vec3(0.10, 0.14, 0.26) + 2.2 * lamplight() * lamps_at(mote.position) + 1.2 * blast.light;
    mote.light = light * smoothstep(0.0, 0.1, 0.6 + 0.5 * scene.tension - mote.more_dice.y) * clear_of_court(mote.position);
}
