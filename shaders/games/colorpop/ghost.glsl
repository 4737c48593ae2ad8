// Where a piece will land: a faint bubble with its mark. A bot's choice is a ring of dashes.
#define UNLABELLED
#define MATT
#include "games/colorpop/marks.glsl"

const float DASHES = 10.0;

void paint(inout Surface surface) {
    vec2 point = surface.local.xy;
    float radius = length(point);
    float mark = coverage(surface, mark_distance(int(surface.custom.y + 0.5), point * 1.2) / 1.2);
    float bubble = coverage(surface, radius - 0.36) * (0.05 + 0.5 * smoothstep(0.2, 0.38, radius) * radius / 0.36);
    float dash = smoothstep(-0.5, -0.1, wave(DASHES * angle_of(point) + scene.phase * 600.0));
    float ring = coverage(surface, abs(radius - 0.44) - 0.028) * dash;

    surface.emission = mix(surface.albedo, vec3(1.0), 0.14 + 0.12 * surface.custom.x);
    surface.albedo = vec3(0.0);
    surface.specular = 0.0;
    surface.alpha = max(0.55 * mark, mix(bubble, ring, surface.custom.x));
}
