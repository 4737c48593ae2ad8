// A digit's window in the header: matt, and shaded like a drum.
void paint(inout Surface surface) {
    surface.albedo *= 1.6 - 1.4 * squared(surface.local.y / surface.half_size.y);
    surface.specular = 0.06;
}
