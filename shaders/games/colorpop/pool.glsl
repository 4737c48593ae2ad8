// What a jelly casts on the glass: a soft shadow, with a pool of its own colour in it.
#define UNLABELLED
#define MATT

void paint(inout Surface surface) {
    float out_from_middle = length(surface.local.xy / surface.half_size.xy);
    surface.emission = surface.albedo * (0.2 + 0.5 * surface.glow) * falloff(0.3, 1.0, out_from_middle);
    surface.albedo = vec3(0.0);
    surface.specular = 0.0;
    surface.alpha *= 0.7 * falloff(0.45, 1.0, out_from_middle);
}
