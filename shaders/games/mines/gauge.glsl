// A row of lamps. custom.x is the share that is lit, and custom.y the direction in which it fills.
#define UNLABELLED
#define MATT

void paint(inout Surface surface) {
    vec2 size = surface.half_size.xy;
    float count = floor(1.1 * size.x / size.y), pitch = 2.0 * size.x / count;
    float along = (surface.local.x * surface.custom.y + size.x) / pitch;
    vec2 point = vec2((fract(along) - 0.5) * pitch, surface.local.y);
    float power = saturate(surface.custom.x * count - floor(along));
    surface.alpha = coverage(surface, rounded_box(point, vec2(0.3 * pitch, 0.85 * size.y), 0.3 * size.y));
    surface.emission = mix(vec3(0.001, 0.008, 0.018), surface.albedo * (0.9 + 0.9 * board.excitement), power);
    surface.albedo = vec3(0.0);
    surface.specular = 0.0;
}
