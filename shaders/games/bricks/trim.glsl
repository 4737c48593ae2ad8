// Neon set into metal: along a rail, around a post (custom.y), or in the paddle (custom.x).
#define UNLABELLED

const float TIP_LENGTH = 0.3, POST_RING_RADIUS = 0.095;

void paint(inout Surface surface) {
    float paddle = surface.custom.x, post = surface.custom.y;
    float reach = mix(surface.half_size.x - 0.28, 0.16 * surface.half_size.x, paddle);
    float from_strip = length(vec2(max(abs(surface.local.x) - reach, 0.0), surface.local.y));
    from_strip = mix(from_strip, abs(length(surface.local.xy) - POST_RING_RADIUS), post);
    float from_tip = surface.half_size.x - abs(surface.local.x) - TIP_LENGTH;
    float tip = paddle * coverage(surface, from_tip);
    float groove = max(paddle * coverage(surface, abs(from_tip) - 0.022), coverage(surface, from_strip - 0.055));
    float chase = 0.7 + 0.3 * wave(surface.local.x * 0.9 - scene.phase * 240.0);
    vec3 neon = to_light(board.accent) * (1.2 + 1.2 * board.excitement);

    surface.albedo = mix(surface.albedo, vec3(0.9, 0.05, 0.4), tip) * (1.0 - 0.9 * groove);
    surface.emission = neon * surface.glow * chase * filament(surface, from_strip, 0.018) * step(0.5, surface.face)
                     + surface.albedo * tip * 0.7;
}
