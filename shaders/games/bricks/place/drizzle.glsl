// The finest of the wet: spray that curls behind each vehicle in the colour of its lamps, and
// drizzle that blows in sheets through the light of those over the road.
#include "games/bricks/place/lanes.glsl"

const float PLUME_LENGTH = 36.0, PLUME_HEIGHT = 7.0, PLUME_LAPS = 260.0;
const float DRIZZLE_LAPS = 130.0, DRIZZLE_RADIUS = 4.2, FIRST_LAMP = -3.0, LAMPS = 9.0;

void spray(inout Mote mote) {
    float lane = float(1 + mote.index / 2 % 4) * (mote.index % 16 < 8 ? 1.0 : -1.0);
    float number = floor(mote.dice.x * VEHICLES_PER_LANE), age = lap(mote.dice.y, PLUME_LAPS);
    Slot slot = slot_of(lane, number);
    float along = along_belt(lane, number * SLOT_LENGTH + slot.nose - 3.0 - PLUME_LENGTH * age);
    // Two vortices, one from each side.
    float side = mote.more_dice.x < 0.5 ? -1.0 : 1.0, turn = 9.0 * age + 2.5 * mote.dice.z;
    vec2 curl = vec2(side * cos(turn), sin(turn)) * age * (0.6 + 1.6 * mote.more_dice.y);
    mote.position = on_route(route_of(lane), along, lane_across(lane) + 0.7 * side + curl.x + 3.0 * age * age);
    mote.position.y += 0.2 + abs(curl.y + PLUME_HEIGHT * age * age * mote.more_dice.z);
    mote.light = (lane_light(lane) * (1.0 - age) + vec3(0.1, 0.16, 0.3)) * slot.taken * smoothstep(0.0, 0.25, age) * (1.0 - age);
}

void drizzle(inout Mote mote) {
    int row = mote.index / 2 % 3;
    Route route = HIGHWAY;
    if (row == 2) route = VIADUCT;
    float along = (FIRST_LAMP + floor(mote.dice.x * LAMPS) + 0.5) * LAMP_SPACING, fallen = lap(mote.dice.y, DRIZZLE_LAPS * (1.0 + mote.more_dice.x));
    vec2 offset = rotation(TAU * mote.more_dice.y)[0] * sqrt(mote.dice.z);
    mote.position = on_route(route, along, (half_width(route) - LAMP_REACH) * (row == 0 ? -1.0 : 1.0));
    mote.position += vec3(offset * DRIZZLE_RADIUS * (0.08 + fallen), LAMP_HEIGHT * (1.0 - fallen)).xzy;
    float sheets = smoothstep(0.35, 0.7, grain(0.03 * vec2(mote.position.x + mote.position.z, 0.0) + 0.012 * mote.position.y + scroll(-60, 45), 2.0).cloud);
    mote.light = 6.0 * lamplight() * sheets * (1.0 - mote.dice.z) * fallen * (1.0 - fallen);
}

void drift(inout Mote mote) {
    if (mote.index % 2 == 0) spray(mote);
    else drizzle(mote);
    Swell blast = blast_at(mote.position);
    mote.position += 3.0 * blast.outward * mote.more_dice.z;
    mote.radius = 0.02;
    mote.light *= (0.7 + blast.light) * clear_of_court(mote.position);
}
