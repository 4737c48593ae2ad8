// Glossy plastic that glows evenly.
void paint(inout Surface surface) {
    cushion(surface, 0.1);
    surface.coat = 1.0;
    surface.emission = surface.albedo * surface.glow;
}
