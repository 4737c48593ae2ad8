// What every pass knows of the frame. gfx/gpu/scene_block.py packs it.
// "Screen space" has its origin in the middle, y up, and a shorter side of 1.

struct Lamp {
    vec3 position;
    float fading;  // 1 over the square of its radius
    vec3 light;
};

layout(std140) uniform Scene {
    mat4 view_projection;
    vec3 eye;
    float pixels_per_unit;
    vec2 screen_size;
    float phase;            // wraps every ten minutes: use whole multiples of it only
    float flash;            // the flash setting, from 0 to 1
    vec3 accent;
    float tension;          // from 0 to 1
    vec3 excitement_color;
    float excitement;       // from 0 to 1
    vec2 board_center;      // in screen space
    vec2 board_half_size;
    vec4 hidden;            // two corners of what the board covers, as shares of the viewport
    float lamp_count;
    float brightness;
    float short_side_pixels;
    Lamp lamps[6];
    vec4 bends[3];          // centre and radius in screen space, and strength
} scene;
