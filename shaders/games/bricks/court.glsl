// Dark glass with a fine grid. It is pale enough to catch the light of whatever passes over it.
#define UNLABELLED
#define MATT

void paint(inout Surface surface) {
    vec2 cell = abs(fract(surface.position.xy + 0.5) - 0.5);
    float line = coverage(surface, min(cell.x, cell.y) - 0.008);
    float node = coverage(surface, length(cell) - 0.035);
    float height = 0.5 + 0.5 * surface.local.y / surface.half_size.y;
    surface.albedo *= (0.55 + 0.7 * height) * (1.0 + 0.9 * line + 2.2 * node);
    surface.specular = 0.1 + 0.35 * line;
    // A red wire marks the open edge.
    float inside = surface.local.y + surface.half_size.y - 0.1;
    float wire = filament(surface, inside, 0.01) * (0.8 + 0.2 * wave(surface.local.x * 1.6 + scene.phase * 300.0));
    surface.emission = vec3(1.0, 0.02, 0.25) * (1.3 * wire + 0.1 * squared(squared(falloff(0.0, 1.5, abs(inside)))));
}
