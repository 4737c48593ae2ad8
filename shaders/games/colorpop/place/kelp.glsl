// Wrinkled blades that the sun shines through, with edges that glow when the reef wakes.
#define UNLABELLED
#define DISTANT
#include "games/colorpop/place/reef.glsl"

void paint(inout Surface surface) {
    float height = saturate(surface.local.y / (2.0 * surface.half_size.y)), edge = abs(2.0 * surface.uv.x - 1.0);
    float wrinkle = wave(50.0 * surface.uv.y + 5.0 * edge) / (1.0 + 25.0 * surface.pixel);
    surface.albedo *= (0.15 + 0.6 * height) * (0.75 + 0.3 * edge + 0.2 * wrinkle) * through_water(surface.position);
    surface.translucency = 0.7;
    surface.roughness = 0.5;
    surface.specular = 0.3;
    vec3 glow = woken(surface.position, surface.custom.x) * living_light(0.7 + 0.2 * height) + reef_swell(surface.position).light;
    surface.emission = 0.5 * glow * edge * edge * surface.uv.y;
}
