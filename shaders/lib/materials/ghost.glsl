// For translucent previews: a bright edge around a faint face.
#define UNLABELLED

void paint(inout Surface surface) {
    float edge = falloff(0.8, 1.0, abs(surface.face));
    surface.emission = surface.albedo * surface.glow * edge;
    surface.alpha *= mix(0.3, 1.0, edge);
}
