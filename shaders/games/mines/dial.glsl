// A digit's drum or the reset button, in a brass bezel.
#define DISTANT

void paint(inout Surface surface) {
    float bezel = falloff(0.9, 0.99, surface.face);
    vec3 face = surface.albedo * (1.4 - 1.1 * squared(surface.local.y / surface.half_size.y) * step(surface.glow, 0.0));
    surface.emission = face * surface.glow * (1.0 - bezel);
    surface.albedo = mix(0.6 * face, vec3(0.85, 0.55, 0.2), bezel);
    surface.emission += 0.07 * bezel * surface.albedo;
    surface.metal = 0.7 * bezel;
    surface.specular = 0.06;
}
