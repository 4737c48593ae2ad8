// A step-cut stone: a flat table in a ring of facets, with light caught under it.
// custom.x turns it to rough rock, custom.y whitens it, and custom.z varies it.
#define UNLABELLED
#include "lib/random.glsl"

const float TABLE = 0.56, CORNER_CUT = 0.6;

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy, side = abs(across);
    float soft = surface.pixel / surface.half_size.x, rock = surface.custom.x;
    vec3 color = surface.albedo, dice = random3(uint(surface.custom.z));

    float straight = max(side.x, side.y), diagonal = CORNER_CUT * (side.x + side.y), reach = max(straight, diagonal);
    vec2 outward = mix(vec2(0.0, 1.0), vec2(1.0, 0.0), saturate(0.5 + (side.x - side.y) / soft));
    outward = sign(across) * mix(outward, vec2(0.707), saturate(0.5 + (diagonal - straight) / soft));
    float table = mix(TABLE, 0.74, rock);
    float crown = saturate(0.5 + (reach - table) / soft), front = smoothstep(0.7, 0.98, surface.face);
    surface.normal = normalize(surface.normal + vec3(outward * crown * 0.95 + across * 0.12, 0.0) * front);

    // Light enters at the upper left and comes out again at the lower right.
    float through = saturate(dot(across, vec2(0.45, -0.6)) + 0.25);
    float girdle = falloff(0.0, 1.2 * soft + 0.02, abs(reach - table)) * front;
    float sheen = (1.0 - crown) * saturate(0.5 + (across.y - across.x - 0.25) / soft);
    float glint = squared(smoothstep(0.93, 1.0, wave(0.33 * (surface.position.x + surface.position.y) - scene.phase * 110.0)));
    vec3 fire = color * (0.03 + 0.55 * through * through * (1.0 - 0.6 * crown) + 0.22 * sheen + 0.45 * girdle + 0.4 * glint * crown) + 0.05 * sheen + 0.10 * girdle * (1.0 - through);

    vec3 granite = vec3(0.15, 0.16, 0.235) * (0.75 + 0.4 * dice.x + 0.14 * random3(across * 5.0 + 20.0 * dice.yz, 1).x);
    surface.albedo = mix(color * (0.62 + 0.2 * crown), granite, rock);
    surface.specular = mix(1.0, 0.3, rock);
    surface.emission = fire * (1.0 - rock) * mix(0.35, 1.0, front) + color * surface.glow * (0.25 + girdle + 0.5 * crown)
                     + (0.3 * color + 0.1 + 0.45 * crown + 1.2 * girdle) * surface.custom.y * scene.flash;
}
