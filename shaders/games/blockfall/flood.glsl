// Where the hall is only a kept picture, the flood and the curtain are a sheet behind the board.
#define UNLABELLED
#define MATT
#define UNLIT

const float COVER = 0.72, FLOOR_COVER = 0.45, CURTAIN_COVER = 0.6;

void paint(inout Surface surface) {
    vec3 direction = unit(in_place(surface.position) - eye.position);
    float cover = flooded(direction, eye.position) * mix(FLOOR_COVER, COVER, smoothstep(-0.08, 0.0, direction.y));
    surface.emission = FLOOD_GAIN * panorama(direction, 0.0) * squared(1.0 - curtain());
    surface.alpha = max(cover, CURTAIN_COVER * curtain());
}
