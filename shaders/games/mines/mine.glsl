// Pitted, rusting iron with brass horns, and a lamp on top: red, or green where the mine was flagged.
#define UNLABELLED
#define DISTANT

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    Grain pits = grain(surface.local * 0.7 + surface.custom.x, surface.local_normal);
    float rust = smoothstep(0.52, 0.68, pits.cloud);
    vec3 lamp = mix(vec3(1.0, 0.04, 0.05), vec3(0.05, 0.9, 0.55), saturate(surface.custom.z));
    surface.albedo = part == BODY ? mix(1.5 * surface.albedo, vec3(0.16, 0.05, 0.02), rust) : vec3(0.8, 0.62, 0.36);
    surface.roughness = 0.28 + 0.4 * rust;
    surface.specular = 2.0;
    bump(surface, 0.3 * pits.slope.xyx);
    // A rocket glows through its cracks, and the fire on the water lights a wreck from below.
    float cracks = falloff(0.0, 0.25, pits.wall);
    surface.emission = part == BEACON ? 3.0 * lamp
        : vec3(1.0, 0.36, 0.08) * surface.glow * (0.2 + cracks) + surface.albedo * (0.15 + 1.2 * lamp * squared(1.0 - abs(surface.normal.z)));
}
