// The outline of a whole piece, drawn a cell at a time. custom says which of a cell's left, right,
// lower and upper sides are open.
#define UNLABELLED
#define MATT

void paint(inout Surface surface) {
    vec2 point = surface.local.xy;
    vec4 inside = vec4(0.5 + point.x, 0.5 - point.x, 0.5 + point.y, 0.5 - point.y) + 9.0 * (1.0 - surface.custom);
    float from_edge = min(min(inside.x, inside.y), min(inside.z, inside.w));
    float line = coverage(surface, from_edge - 0.085);
    vec3 color = surface.albedo;
    surface.albedo = vec3(0.0);
    surface.gloss = 0.0;
    surface.emission = mix(0.3 * color * falloff(0.1, 0.5, from_edge) + 0.04 * color, color * surface.glow + 0.1, line);
    surface.alpha *= mix(0.55, 1.0, line);
}
