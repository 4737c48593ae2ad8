// Cast iron with steel-tipped horns, and a lamp on top: red, or green where the mine was flagged.
#define UNLABELLED

void paint(inout Surface surface) {
    float radius = length(surface.local.xy);
    bool hull = surface.half_size.y > 0.1;
    surface.albedo = mix(surface.albedo, vec3(0.3, 0.33, 0.42), smoothstep(0.36, 0.4, radius));
    vec3 lamp = mix(vec3(1.0, 0.04, 0.05), vec3(0.05, 0.9, 0.55), surface.custom.z);
    float lens = hull ? falloff(0.055, 0.075 + surface.pixel, radius) : 0.0;
    float seam = hull ? filament(surface, radius - 0.17, 0.006) : 0.0;
    surface.emission = lamp * (3.0 * lens + 0.15 * seam) + vec3(1.0, 0.32, 0.06) * surface.glow;
    surface.specular = 1.0;
}
