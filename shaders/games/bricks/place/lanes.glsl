// Where the traffic is. A lane is a belt of slots that slides along the road, each with or without
// a vehicle. Lanes 1 to 3 are the highway's and 4 the viaduct's; negative ones come toward the player.

const float SLOT_LENGTH = 42.0, BELT_LENGTH = SLOT_LENGTH * VEHICLES_PER_LANE;
const float BELT_START = -140.0;  // along the road
const float FASTEST_LAPS = 34.0, LAPS_LESS_PER_LANE = 5.0;  // in a period of the phase

struct Slot {
    float taken;  // 1 with a vehicle; the road fills as the levels go by
    float nose;   // from the slot's start
    bool is_lorry;
};

float from_median(float lane) { return mod(abs(lane) - 0.5, HIGHWAY_LANES) - 0.5; }

float lane_across(float lane) { return sign(lane) * (MEDIAN_HALF + LANE_WIDTH * (from_median(lane) + 0.5)); }

float belt_travel(float lane) {
    float laps = floor(FASTEST_LAPS - LAPS_LESS_PER_LANE * from_median(lane) + 0.5);
    return BELT_LENGTH * fract(0.011 * lane + laps * scene.phase / TAU);
}

// How far along the road a point of the belt has come.
float along_belt(float lane, float on_belt) {
    return BELT_START + mod(sign(lane) * (on_belt + belt_travel(lane)) - BELT_START, BELT_LENGTH);
}

Route route_of(float lane) {
    if (abs(lane) > HIGHWAY_LANES + 0.5) return VIADUCT;
    return HIGHWAY;
}

Slot slot_of(float lane, float number) {
    number = mod(number + 0.5, VEHICLES_PER_LANE);
    vec3 dice = random3(vec2(lane, number), 3);
    // The belt's ends are under the gantry in every still picture, which a lorry would fill.
    float lorries = 0.35 * from_median(lane) * step(abs(number - 0.5 * VEHICLES_PER_LANE), 0.3 * VEHICLES_PER_LANE);
    float taken = smoothstep(0.0, 0.03, 0.62 + 0.45 * scene.growth - dice.x);
    return Slot(taken, SLOT_LENGTH * (0.7 + 0.3 * dice.y), dice.z < lorries);
}

vec3 lane_light(float lane) { return lane > 0.0 ? vec3(1.0, 0.035, 0.03) : vec3(1.0, 0.78, 0.5); }
