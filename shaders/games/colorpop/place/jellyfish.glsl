// A clear bell that shows by its outline, its ribs and a ring of lights at its rim.
#define UNLABELLED
#define UNLIT
#include "games/colorpop/place/reef.glsl"

void paint(inout Surface surface) {
    vec3 color = surface.albedo;
    float along = saturate(surface.uv.y), light;
    if (int(surface.part + 0.5) == BODY) {
        float outline = squared(1.0 - abs(dot(local_view(surface), surface.local_normal)));
        float rib = smoothstep(0.5, 1.0, wave(TAU * 18.0 * surface.uv.x)) / (1.0 + 20.0 * surface.pixel);
        float clover = falloff(0.0, 0.12, abs(along - 0.66 - 0.09 * wave(TAU * 4.0 * surface.uv.x)));
        light = 0.05 + 0.5 * outline + 0.15 * rib + 0.3 * clover + falloff(0.0, 0.14, along) * (0.35 + 2.0 * rib);
    } else {
        light = (1.0 - along) * (int(surface.part + 0.5) == TENTACLE ? 0.7 : 0.1 + 0.4 * squared(2.0 * surface.uv.x - 1.0));
    }
    surface.emission = color * light * surface.glow;
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0 - 0.35 * min(light * surface.glow, 1.0);
}
