// Four glowing corner brackets around a cell: the cursor, a hint or a mistake.
#define UNLABELLED
#define UNLIT

void paint(inout Surface surface) {
    vec2 point = abs(surface.local.xy);
    float outline = abs(rounded_box(point, vec2(0.49), 0.2));
    float outside = length(vec2(outline, max(0.22 - min(point.x, point.y), 0.0)));
    float bracket = coverage(surface, outside - max(0.032, surface.pixel));
    // A dark edge keeps it clear on a bright key.
    surface.alpha *= max(bracket, 0.55 * falloff(0.04, 0.12, outside));
    surface.emission = 1.3 * surface.albedo * bracket;
}
