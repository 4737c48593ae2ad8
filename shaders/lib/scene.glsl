// What every pass knows of the world and the view. gfx/gpu/blocks.py packs it.
// Positions and directions are the place's. "Screen space" has its origin in the middle, y up, and
// a shorter side of 1.

struct Ripple {
    vec3 origin;
    float age;  // seconds
    vec3 color;
    float strength;
};

struct PointLight {
    vec3 position;
    float fading;  // 1 over the square of its radius
    vec3 light;
};

layout(std140) uniform Scene {
    vec2 screen_size;
    float phase;            // wraps every ten minutes: use whole multiples of it only
    float flash;            // the flash setting, from 0 to 1
    vec3 accent;
    float tension;          // from 0 to 1
    vec3 excitement_color;
    float excitement;       // from 0 to 1
    vec4 signals;           // the game's own
    vec3 key_direction;
    float key_radius;       // as the tangent of an angle
    vec3 key_light;
    float growth;           // from 0 to 1
    float brightness;
    float short_side_pixels;
    float light_count, ripple_count;
    float fog_density, fog_start, fog_thinning;
    float shaft_density, shaft_reach;
    float far_blur;         // the radius that a point at infinity is spread to, in screen space
    vec2 depth_to_nearness; // the focal distance over that of the near and the far plane
    float shadow_width, scenery_shadow_width;
    float has_sky_shadow, has_mirror;
    vec2 framed;            // half the width and height of the bounds, for scenery that makes room
    // The tier's, as values and not as constants, so that the live tiers share their programs.
    float shadow_search_taps, shadow_filter_taps, has_refraction;
    mat4 to_shadow, to_scenery_shadow, to_sky_shadow;
    vec4 ambient[AMBIENT_TERMS];
    vec4 distortions[MAX_DISTORTIONS];  // centre and radius in screen space, and strength
    Ripple ripples[MAX_RIPPLES];
    PointLight lights[MAX_LIGHTS];
} scene;
