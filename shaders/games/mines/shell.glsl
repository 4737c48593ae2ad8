// A firework's ribbon: white hot at its head, in its own colour behind, and gold as it dies.
#define UNLABELLED
#define UNLIT

const vec3 EMBER = vec3(1.0, 0.45, 0.1);

void paint(inout Surface surface) {
    float power = surface.occlusion, ahead = saturate(1.0 - surface.uv.y), head = squared(squared(ahead * ahead));
    vec3 color = int(surface.part + 0.5) == FITTING ? EMBER : mix(EMBER, surface.albedo, smoothstep(0.0, 0.6, ahead * power + 0.15));
    float across = 4.0 * surface.uv.x * (1.0 - surface.uv.x);
    surface.emission = (color * (1.7 * ahead * ahead + 3.0 * head) + 0.7 * head) * power * saturate(across) * (0.4 + 0.6 * scene.flash);
    surface.emission *= HDR == 1 ? 0.7 : 2.5;  // without bloom it must be brighter
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
