// A row of deck lamps. custom.x is the share that is lit, and custom.y the direction in which it fills.
#define UNLABELLED
#define UNLIT

const vec3 BEZEL = vec3(0.16, 0.10, 0.035), UNLIT_GLASS = vec3(0.003, 0.014, 0.022);

void paint(inout Surface surface) {
    vec2 size = surface.half_size.xy;
    float count = max(floor(size.x / size.y), 1.0), pitch = 2.0 * size.x / count;
    float along = (surface.local.x * surface.custom.y + size.x) / pitch;
    vec2 point = vec2((fract(along) - 0.5) * pitch, surface.local.y);
    float radius = length(point), power = saturate(surface.custom.x * count - floor(along));
    vec3 glass = mix(UNLIT_GLASS, surface.albedo * (0.9 + 0.9 * board.excitement + falloff(0.0, 0.5 * size.y, radius)), power);
    surface.alpha = coverage(surface, radius - 0.85 * size.y);
    surface.emission = mix(BEZEL * (1.0 + point.y / size.y), glass, coverage(surface, radius - 0.6 * size.y));
}
