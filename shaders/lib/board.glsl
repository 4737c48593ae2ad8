// The board being drawn. gfx/gpu/blocks.py packs it. Sprites are placed and painted in the board's
// own coordinates, so a material works wherever its board stands. The scenery's are the place's.

layout(std140) uniform Board {
    mat4 to_clip;
    mat4 to_place;
    vec3 eye;
    float pixels_per_unit;
    vec3 accent;
    float tension;        // from 0 to 1
    vec3 excitement_color;
    float excitement;     // from 0 to 1
    vec3 key_direction;
    float now;            // seconds, wrapped to WRAP_SECONDS
    vec3 eye_right;
    float scale;          // the place's units to one of the board's
    vec3 eye_up;
} board;

vec3 in_place(vec3 point) { return (board.to_place * vec4(point, 1.0)).xyz; }

// From a birth that is wrapped like `now`. Rounding never makes a newborn old.
float signed_age(float birth) { return mod(board.now - birth + 1.0, WRAP_SECONDS) - 1.0; }
float age_since(float birth) { return max(signed_age(birth), 0.0); }
