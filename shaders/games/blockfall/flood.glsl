// Where the hall is only a kept picture, the flood is laid over it on a sheet behind the board.
#define UNLABELLED
#define MATT
#define UNLIT

const float COVER = 0.72, FLOOR_COVER = 0.5;

void paint(inout Surface surface) {
    vec3 direction = unit(in_place(surface.position) - eye.position);
    surface.emission = FLOOD_GAIN * panorama(direction, 0.0);
    surface.alpha = flooded(direction, eye.position) * mix(FLOOR_COVER, COVER, smoothstep(-0.08, 0.0, direction.y));
}
