// What every pass knows of the world and the view. gfx/gpu/blocks.py packs it.
// "Screen space" has its origin in the middle, y up, and a shorter side of 1.

layout(std140) uniform Scene {
    vec2 screen_size;
    float phase;            // wraps every ten minutes: use whole multiples of it only
    float flash;            // the flash setting, from 0 to 1
    vec3 accent;
    float tension;          // from 0 to 1
    vec3 excitement_color;
    float excitement;       // from 0 to 1
    vec2 focus_center;      // where the play is, in screen space
    vec2 focus_half_size;
    vec4 hidden;            // two corners of what a board covers, as shares of the viewport
    float brightness;
    float short_side_pixels;
    vec4 distortions[MAX_DISTORTIONS];  // centre and radius in screen space, and strength
} scene;
