// What every piece of the board knows. Lengths are in cells, and times in seconds.
#include "lib/math.glsl"
#include "lib/scene.glsl"

// A piece's custom.x is when its cell last changed, by `clock`, and custom.y is its kind:
// RESTING, FLIPPING, BLOWN, GILDED or FLAGGED.
const float HALF_FLIP_SECONDS = 0.12;
const vec3 GOLD = vec3(1.0, 0.79, 0.25);

uniform float clock;
uniform vec2 board_size;
uniform vec4 window;  // the centre and half size of the part in view
uniform vec3 blast;   // where the first mine went off, and how long ago
uniform float swept;  // a win's light goes from 0 at the top left to 1 at the bottom right

int kind_of(vec4 custom) { return int(custom.y + 0.5); }
float age_of(vec4 custom) { return clock - custom.x; }

// Pieces shrink to nothing as they reach the edge of the view.
float in_view(vec2 place) {
    vec2 room = window.zw - abs(place - window.xy);
    return saturate(2.0 * min(room.x, room.y));
}

float sweep_light(vec2 place) {
    float along = 0.5 + (place.x - place.y) / (board_size.x + board_size.y);
    return squared(squared(saturate(1.0 - squared((along - swept) * 5.2))));
}

// How high the shock of a blast, or the light of a win, lifts a place.
float heave(vec2 place) {
    float behind = 16.0 * blast.z - distance(place, blast.xy);
    float shock = behind > 0.0 ? sin(1.3 * behind) * exp(-0.4 * behind - 1.5 * blast.z) : 0.0;
    return max(1.1 * shock, 0.0) + 0.45 * sweep_light(place);
}

// Springs from 0 past 1 and settles there.
float pop(float age) {
    return age > 0.0 ? 1.0 - exp(-11.0 * age) * cos(19.0 * age) : 0.0;
}
