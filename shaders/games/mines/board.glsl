// What every piece of the board knows. Lengths are in cells, and times in seconds.
#include "lib/math.glsl"
#include "lib/scene.glsl"

// A piece's custom.x is when its cell last changed, by `clock`, and custom.y is its kind:
// RESTING, SINKING, BLOWN, GILDED or FLAGGED.
const float SINK_SECONDS = 0.2;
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

// The slow swell that every tile rides: its height, and its slope. It is too slight to move a click.
vec3 ride(vec2 place) {
    vec2 angle = vec2(dot(place, vec2(0.45, 0.3)), dot(place, vec2(-0.25, 0.6))) - vec2(110.0, 151.0) * scene.phase;
    vec2 height = wave(angle), lean = wave(angle + 0.25 * TAU);
    return (1.0 + scene.tension) * vec3(0.009 * (height.x + height.y), 0.022 * lean);
}

// Springs from 0 past 1 and settles there.
float pop(float age) {
    return age > 0.0 ? 1.0 - exp(-11.0 * age) * cos(19.0 * age) : 0.0;
}
