// Where the hall is only a kept picture, the flood and the curtain are a sheet behind the board.
// It fills the screen, so the picture is laid on it flat, which is far cheaper than the panorama.
#define UNLABELLED
#define MATT
#define UNLIT
#include "games/blockfall/place/hall.glsl"

const float COVER = 0.66, FLOOR_COVER = 0.4, CURTAIN_COVER = 0.6;
const vec2 PICTURE_SIZE = vec2(17.0, 34.0);  // in cells
const float HORIZON_Y = -2.0, REACH = 54.0, EDGE_WIDTH = 14.0;

uniform vec3 spread_light_curtain;  // the hall's signals, in steps

void paint(inout Surface surface) {
    float spread = spread_light_curtain.x, light = spread_light_curtain.y, drawn = spread_light_curtain.z;
    vec2 point = surface.local.xy;
    vec2 copies = vec2(point.x, abs(point.y - HORIZON_Y)) / PICTURE_SIZE + vec2(0.5, PANORAMA_HORIZON);
    float front = saturate((REACH * spread - length(point)) / EDGE_WIDTH);
    float cover = light * front * mix(FLOOR_COVER, COVER, saturate(0.5 * (point.y - HORIZON_Y) + 1.0));
    surface.emission = FLOOD_GAIN * to_light(textureLod(picture, mirror_tiled(copies), 0.0).rgb * (1.0 - drawn));
    surface.alpha = max(cover, CURTAIN_COVER * drawn);
}
