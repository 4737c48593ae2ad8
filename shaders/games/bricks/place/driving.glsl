// Drives a vehicle. custom holds its lane and its slot.
#define DEFORMS
#include "games/bricks/place/lanes.glsl"

const float BELT_START = -140.0;  // along the road; vehicles grow from nothing there

void move(inout Piece piece) {
    float lane = piece.custom.x;
    Slot slot = slot_of(lane, piece.custom.y);
    float driven = sign(lane) * (piece.custom.y * SLOT_LENGTH + slot.nose + belt_travel(lane));
    float on_belt = mod(driven - BELT_START, BELT_LENGTH), along = BELT_START + on_belt;
    Route route = HIGHWAY;
    if (abs(lane) > HIGHWAY_LANES + 0.5) route = VIADUCT;
    piece.position = on_route(route, along, lane_across(lane));
    piece.tilt.y = (lane < 0.0 ? 0.5 * TAU : 0.0) - atan(centre_line(route, along - 2.0 * sign(lane)).y);
    piece.stretch *= slot.taken * smoothstep(0.0, 25.0, min(on_belt, BELT_LENGTH - on_belt));
    piece.custom.z = float(slot.is_lorry);
}

// The model holds both kinds, and the other shrinks to a point.
void deform(Piece piece, inout Vertex vertex) { vertex.position *= step(abs(vertex.uv.x - piece.custom.z), 0.5); }
