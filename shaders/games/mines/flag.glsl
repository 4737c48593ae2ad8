// Woven bunting with a pale hoist, on a brass pole.
#define UNLABELLED
#define DISTANT

void paint(inout Surface surface) {
    bool cloth = int(surface.part + 0.5) == BODY;
    vec2 threads = wave(surface.uv * vec2(260.0, 190.0)) / (1.0 + 250.0 * surface.pixel);
    vec3 bunting = mix(surface.albedo, vec3(0.9, 0.82, 0.7), falloff(0.05, 0.07, surface.uv.x)) * (1.0 + 0.35 * threads.x * threads.y);
    surface.albedo = cloth ? bunting : vec3(0.95, 0.8, 0.55);
    // On a gilded key, brass and coral would be lost.
    surface.albedo *= mix(vec3(1.0), cloth ? vec3(0.6, 0.04, 0.3) : vec3(0.06), surface.custom.w);
    // Its own glow follows the folds, so they show even where the moon is behind it.
    surface.emission = surface.albedo * (cloth ? 0.55 : 0.3) * (1.0 - 0.9 * surface.normal.x);
    surface.roughness = cloth ? 0.85 : 0.3;
    surface.specular = cloth ? 0.2 : 2.0;
    surface.translucency = cloth ? 0.5 : 0.0;
}
