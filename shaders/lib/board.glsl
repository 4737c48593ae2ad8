// The board being drawn. gfx/gpu/blocks.py packs it. Sprites are placed and lit in the board's own
// coordinates, so a material works wherever its board stands.

struct PointLight {
    vec3 position;
    float fading;  // 1 over the square of its radius
    vec3 light;
};

layout(std140) uniform Board {
    mat4 to_clip;
    vec3 eye;
    float pixels_per_unit;
    vec3 accent;
    float tension;        // from 0 to 1
    vec3 excitement_color;
    float excitement;     // from 0 to 1
    vec3 key_direction;
    float now;            // seconds, wrapped to WRAP_SECONDS
    vec3 rim_direction;
    float light_count;
    PointLight lights[MAX_LIGHTS];
} board;

// From a birth that is wrapped like `now`. Rounding never makes a newborn old.
float signed_age(float birth) { return mod(board.now - birth + 1.0, WRAP_SECONDS) - 1.0; }
float age_since(float birth) { return max(signed_age(birth), 0.0); }
