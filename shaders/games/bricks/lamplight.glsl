// The light that a ball throws on the glass, less the shadows of the bricks and the paddle.
#define UNLABELLED
#define UNLIT
#define MATT
#include "lib/grain.glsl"

const float LAMP_RADIUS = 0.11, POOL_LIGHT = 0.3;

uniform float rows[ROWS];  // from the top, each with a bit for every brick
uniform vec2 wall_corner;  // top left
uniform vec3 paddle;       // its middle, and half its length

// The share of four rays, from across the lamp's width, that meet no brick. Lengths are in cells.
float past_bricks(vec2 point, vec4 lamp_x, vec4 lamp_y) {
    vec4 rise = lamp_y - point.y, open = vec4(1.0);
    rise += 2e-4 * step(abs(rise), vec4(1e-4));
    int last = min(int(floor(max(point.y, max(lamp_y.x, lamp_y.w)))), ROWS - 1);
    for (int row = max(int(floor(min(point.y, min(lamp_y.x, lamp_y.w)))), 0); row <= last; row++) {
        vec4 enters = clamp((float(row) - point.y) / rise, 0.0, 1.0), leaves = clamp((float(row + 1) - point.y) / rise, 0.0, 1.0);
        vec4 a = mix(vec4(point.x), lamp_x, enters), b = mix(vec4(point.x), lamp_x, leaves);
        ivec4 from = ivec4(clamp(floor(min(a, b)), 0.0, 16.0)), to = ivec4(clamp(ceil(max(a, b)), 0.0, 16.0));
        ivec4 met = ((ivec4(1) << to) - (ivec4(1) << from)) & int(rows[row]);
        open *= 1.0 - vec4(notEqual(met, ivec4(0))) * vec4(notEqual(enters, leaves));
    }
    return dot(open, vec4(0.25));
}

float past_paddle(vec2 point, vec2 lamp) {
    if ((paddle.y - point.y) * (paddle.y - lamp.y) >= 0.0) return 1.0;
    float share = (paddle.y - point.y) / (lamp.y - point.y), blur = 0.02 + 2.0 * LAMP_RADIUS * share;
    return smoothstep(-blur, blur, abs(mix(point.x, lamp.x, share) - paddle.x) - paddle.z);
}

void paint(inout Surface surface) {
    vec2 point = surface.position.xy, offset = surface.local.xy, lamp = point - offset;
    vec2 sideways = LAMP_RADIUS * vec2(-offset.y, offset.x) / max(length(offset), 1e-3);
    vec4 taps = (vec4(0.0, 1.0, 2.0, 3.0) + pixel_noise(gl_FragCoord.xy)) * 0.5 - 1.0;
    vec2 cell = (point - wall_corner) / vec2(1.0, -ROW_PITCH);
    float lit = past_paddle(point, lamp) * past_bricks(
        cell, lamp.x + sideways.x * taps - wall_corner.x, (wall_corner.y - lamp.y - sideways.y * taps) / ROW_PITCH);
    lit *= coverage(surface, max(abs(point.x) - PANE_HALF_WIDTH, abs(point.y) - PANE_HALF_HEIGHT));

    vec2 grid = abs(fract(point + 0.5) - 0.5);
    float etched = 0.5 + grain(point * vec2(0.09, 0.008)).cloud + coverage(surface, min(grid.x, grid.y) - 0.008);
    float fading = squared(saturate(1.0 - dot(offset, offset) / squared(surface.half_size.x))) / (1.0 + 0.22 * dot(offset, offset));
    surface.emission = surface.albedo * POOL_LIGHT * surface.glow * lit * etched * fading;
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
