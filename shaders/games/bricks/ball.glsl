// A white-hot core in a shell of its colour.
#define UNLABELLED
#define UNLIT

void paint(inout Surface surface) {
    float core = smoothstep(0.35, 0.8, surface.face);
    surface.emission = mix(surface.albedo, vec3(1.0), 0.1 + 0.8 * core) * surface.glow * (0.45 + 0.55 * core);
    surface.mask = 1.0;  // so that no spark or splinter ever covers it
}
