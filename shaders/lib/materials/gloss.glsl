// Glossy plastic that glows evenly.
void paint(inout Surface surface) {
    cushion(surface, 0.1);
    surface.emission = surface.albedo * surface.glow;
}
