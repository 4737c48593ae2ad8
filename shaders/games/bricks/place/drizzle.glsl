// The spray that the traffic throws up. It curls behind each vehicle in the colour of its lamps,
// and climbs into the light of those over the road.
#include "games/bricks/place/lanes.glsl"

const float PLUME_LENGTH = 36.0, PLUME_HEIGHT = 6.0;
const float NEAREST = -140.0;  // along the road

void drift(inout Mote mote) {
    float lane = float(1 + mote.index % 4) * (mote.index % 8 < 4 ? 1.0 : -1.0);
    float number = floor(mote.dice.x * VEHICLES_PER_LANE), age = lap(mote.dice.y, 260.0);
    Slot slot = slot_of(lane, number);
    float driven = sign(lane) * (number * SLOT_LENGTH + slot.nose + belt_travel(lane) - 3.0 - PLUME_LENGTH * age);
    float shown = mod(driven - NEAREST, BELT_LENGTH) + NEAREST;
    Route route = HIGHWAY;
    if (abs(lane) > HIGHWAY_LANES + 0.5) route = VIADUCT;
    // Two vortices, one from each side.
    float side = mote.more_dice.x < 0.5 ? -1.0 : 1.0, turn = 9.0 * age + 2.5 * mote.dice.z;
    vec2 curl = vec2(side * cos(turn), sin(turn)) * age * (0.6 + 1.6 * mote.more_dice.y);
    mote.position = on_route(route, shown, lane_across(lane) + 0.7 * side + curl.x + 3.0 * age * age);
    mote.position.y += 0.2 + abs(curl.y + PLUME_HEIGHT * age * age * mote.more_dice.z);
    Swell blast = blast_at(mote.position);
    mote.position.y += 5.0 * blast.height * mote.dice.z;
    mote.radius = 0.02;
    vec3 light = lane_light(lane) * (1.0 - age) + lamplight() * lamps_at(mote.position) + vec3(0.1, 0.16, 0.3) + 2.0 * blast.light;
    mote.light = 0.8 * light * slot.taken * (1.0 - age) * clear_of_court(mote.position);
}
