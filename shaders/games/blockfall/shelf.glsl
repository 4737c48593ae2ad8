// Smoked glass with a thin brass edge, on which the held and the coming pieces lie.
#define UNLABELLED

void paint(inout Surface surface) {
    float edge = coverage(surface, -rounded_box(surface.local.xy, surface.half_size.xy - 0.06, 0.36));
    surface.albedo = mix(surface.albedo * (1.0 + 0.4 * surface.local.y / surface.half_size.y), vec3(0.34, 0.21, 0.08), edge);
    surface.specular = mix(0.08, 0.8, edge);
}
