// Brass bars, inlaid with a line of light that fills from the floor as lines are cleared.
// custom.x is 1 for a bar that has the inlay.
#define UNLABELLED

uniform float filled_to;  // y on the board

void paint(inout Surface surface) {
    bool upright = surface.half_size.y > surface.half_size.x;
    vec2 along = upright ? surface.local.yx : surface.local.xy;
    float reach = max(surface.half_size.x, surface.half_size.y) - 0.2;
    float from_inlay = segment_distance(along, vec2(-reach, 0.0), vec2(reach, 0.0));
    float inlaid = surface.custom.x * step(0.5, surface.face), groove = inlaid * coverage(surface, from_inlay - 0.055);
    float polish = 0.5 + 0.5 * wave(0.42 * surface.position.y - 0.5 * surface.position.x + scene.phase * 30.0);
    float filled = falloff(-0.1, 0.1, surface.position.y - filled_to);
    float tip = falloff(0.0, 1.4, abs(surface.position.y - filled_to));
    vec3 neon = mix(to_light(board.accent), to_light(board.excitement_color), 0.6 * board.excitement);

    surface.albedo *= (0.55 + 0.5 * polish * polish) * (1.0 - 0.95 * groove);
    surface.metal = 0.5;
    surface.emission = neon * inlaid * filament(surface, from_inlay, 0.035) * (0.08 + filled * (1.5 + 2.5 * tip + 3.0 * board.excitement));
}
