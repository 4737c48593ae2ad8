// Drives a vehicle. custom holds its lane and its slot.
#define DEFORMS
#include "games/bricks/place/lanes.glsl"

const float GROWING_LENGTH = 25.0;  // at each end of the belt, where vehicles come and go

void move(inout Piece piece) {
    float lane = piece.custom.x;
    Slot slot = slot_of(lane, piece.custom.y);
    float along = along_belt(lane, piece.custom.y * SLOT_LENGTH + slot.nose), on_belt = along - BELT_START;
    Route route = route_of(lane);
    piece.position = on_route(route, along, lane_across(lane));
    piece.tilt.y = (lane < 0.0 ? 0.5 * TAU : 0.0) - atan(centre_line(route, along - 2.0 * sign(lane)).y, 1.0);
    piece.stretch *= slot.taken * smoothstep(0.0, GROWING_LENGTH, min(on_belt, BELT_LENGTH - on_belt));
    piece.custom.z = float(slot.is_lorry);
}

// The model holds both kinds, and the other shrinks to a point.
void deform(Piece piece, inout Vertex vertex) { vertex.position *= step(abs(vertex.uv.x - piece.custom.z), 0.5); }
