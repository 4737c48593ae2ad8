// The lanes of floor.glsl as a sheet of their own, where the floor is drawn once and kept.
#define UNLABELLED
#define MATT
#define UNLIT

const float OPACITY = 0.075, FADE_CELLS = 1.5;

void paint(inout Surface surface) {
    surface.emission = 0.5 + 0.5 * surface.albedo;
    surface.alpha = OPACITY * smoothstep(0.0, FADE_CELLS, surface.half_size.y - surface.local.y);
}
