// The frame: marble, gilding, a band of gilded quatrefoils, and stained glass.
#define UNLABELLED
#include "games/blockfall/place/masonry.glsl"

const float MOTIF_WIDTH = 0.72, GLASS_LIGHT = 0.5;

void paint(inout Surface surface) {
    masonry(surface, surface.local * 0.13);
    if (is(surface, CARVED) && surface.local.y < -10.2 && abs(surface.local_normal.y) < 0.3) {
        float along = abs(surface.local_normal.z) > 0.5 ? surface.local.x : surface.local.z;
        vec2 point = vec2(fract(along / MOTIF_WIDTH), surface.uv.y) - 0.5, folded = abs(point);
        vec2 from_lobe = point - sign(point) * (folded.x > folded.y ? vec2(0.17, 0.0) : vec2(0.0, 0.17));
        float outside = (length(from_lobe) - 0.16) * MOTIF_WIDTH, rim = coverage(surface, abs(outside) - 0.022);
        bump(surface, vec3(from_lobe, 0.0) * 4.0 * step(outside, 0.0));
        surface.albedo = mix(surface.albedo * (1.0 - 0.8 * coverage(surface, outside)), GOLD, rim);
        surface.metal = 0.5 * rim;
    } else if (is(surface, GLASS)) {
        surface.emission = GLASS_LIGHT * stained_glass(surface.uv, falloff(0.06, 0.25, surface.pixel));
        surface.albedo = vec3(0.0);
    }
}
