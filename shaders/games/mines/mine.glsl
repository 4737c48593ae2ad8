// Pitted, rusting iron with lead horns, and a lamp on top: red, or green where the mine was flagged.
#define UNLABELLED
#define DISTANT
#include "lib/grain.glsl"

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
#if MESHES
    Grain pits = grain(surface.local * 0.7 + surface.custom.x, surface.local_normal);
#else
    Grain pits = grain_of(vec4(0.5, 0.5, 0.5, 0.2));  // at this size a CPU would pay for nothing
#endif
    float rust = smoothstep(0.52, 0.68, pits.cloud);
    vec3 lamp = mix(vec3(1.0, 0.04, 0.05), vec3(0.05, 0.9, 0.55), saturate(surface.custom.z));
    surface.albedo = part == BODY ? mix(surface.albedo, vec3(0.09, 0.03, 0.012), rust) : vec3(0.42, 0.44, 0.46) * (1.0 - 0.6 * rust);
    surface.roughness = 0.28 + 0.4 * rust;
    surface.specular = 2.0;
    surface.metal = part == FITTING ? 0.4 : 0.0;
    if (part == BEACON) surface.albedo = vec3(0.0);
    bump(surface, 0.6 * pits.slope.xyx);
    // A rocket glows through its cracks, and the fire on the water lights a wreck from below.
    float cracks = falloff(0.0, 0.25, pits.wall);
    surface.emission = part == BEACON ? 1.6 * lamp
        : vec3(1.0, 0.36, 0.08) * surface.glow * (0.2 + cracks) + surface.albedo * (0.15 + 0.7 * lamp * squared(1.0 - abs(surface.normal.z)));
}
