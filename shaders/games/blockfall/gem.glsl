// A cut stone. The eye's ray bends at the crown, meets the facets under it, and comes back with the
// light of the picture. custom.x turns it to rough rock, custom.y whitens it, custom.z varies it.
#define UNLABELLED
#include "lib/picture.glsl"
#include "lib/random.glsl"
#include "lib/grain.glsl"

const float BENDING = 1.0 / 1.7, PAVILION_DEPTH = 0.85;  // in half widths
const float PAVILION_SECTORS = 16.0, PAVILION_STEPS = 1.7;
const float SHARPNESS = 0.8;  // low enough that a small gem reads as one colour
const float TWINKLE_LAPS = 70.0, GLINT_LAPS = 110.0;
const vec2 WELL_SIZE = vec2(10.0, 20.0);
const vec3 LAMP = vec3(-0.42, 0.88, 0.22), GRANITE = vec3(0.19, 0.195, 0.29);

// The normal of the crown's facet, for a gem that is only a face.
vec3 painted_facet(vec2 across, float crown, float soft) {
    vec2 side = abs(across);
    vec2 outward = mix(vec2(0.0, 1.0), vec2(1.0, 0.0), saturate(0.5 + (side.x - side.y) / soft));
    outward = mix(outward, vec2(0.707), saturate(0.5 + (0.56 * (side.x + side.y) - max(side.x, side.y)) / soft));
    return normalize(vec3(sign(across) * outward * crown * 1.1, 1.0));
}

// The light that the pavilion's facet at this point sends back, from 0 to 1, and which way it looks.
vec3 pavilion(vec2 point, float own, float soft) {
    float turn = angle_of(point) / TAU * PAVILION_SECTORS, radius = length(point);
    float chevron = radius * PAVILION_STEPS + 0.55 * abs(mod(turn, 2.0) - 1.0);
    float sector = (floor(turn) + 0.5) / PAVILION_SECTORS * TAU, ring = floor(chevron);
    vec2 way = wave(vec2(sector + 0.25 * TAU, sector));
    float light = 0.5 + 0.5 * wave(5.0 * sector + 2.4 * ring + 2.0 * way.y + own);
    // Its edges fade to the mean.
    vec2 inside = (0.5 - abs(fract(vec2(turn, chevron)) - 0.5)) * vec2(radius * TAU / PAVILION_SECTORS, 0.7 / PAVILION_STEPS);
    return vec3(mix(0.4, light * light, saturate(SHARPNESS * min(inside.x, inside.y) / soft)), way);
}

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy, side = abs(across);
    vec2 center = surface.position.xy - (surface.turn * surface.local).xy;
    float soft = surface.pixel / surface.half_size.x, rock = surface.custom.x;
    float reach = max(max(side.x, side.y), 0.575 * (side.x + side.y)), crown = saturate(0.5 + (reach - TABLE) / soft);
    vec3 color = surface.albedo, dice = random3(uint(surface.custom.z));
#if MODEL
    vec3 facet = surface.local_normal;
#else
    vec3 facet = normalize(mix(surface.local_normal, painted_facet(across, crown, soft), smoothstep(0.7, 0.98, surface.face)));
    surface.normal = unit(surface.turn * facet);
#endif

    vec3 bent = refract(-local_view(surface), facet, BENDING);
    vec2 under = across + bent.xy * (PAVILION_DEPTH * (1.0 + crown) / max(abs(bent.z), 0.3));
    vec3 inner = pavilion(under, dot(center, vec2(0.9, 0.6)) + 3.0 * facet.x + TWINKLE_LAPS * scene.phase, soft);
    // Light enters at the upper left and comes out again at the lower right.
    float through = saturate(0.45 + dot(under, vec2(0.3, -0.4))), fire = inner.x * (0.35 + through);
    // The dark facets are deeper in colour, since their light has been through the stone twice.
    vec3 deep = color * color / max(strongest(color), 0.05);
    vec3 light = deep * (0.06 + 0.24 * through * (1.0 - 0.6 * crown)) + color * fire * (1.2 - 0.4 * crown);
    // The crown mirrors a lamp above and to the left, a facet at a time.
    vec3 mirrored = surface.turn * reflect(-local_view(surface), facet);
    light += (0.55 * color + 0.22) * squared(smoothstep(0.55, 1.0, dot(mirrored, LAMP)));
#if MESHES
    vec2 seen = clamp((center + 3.0 * bent.xy + 2.5 * inner.yz) / WELL_SIZE + 0.5, 0.02, 0.98);
    light += to_light(picture_color(seen, 0.004)) * (0.55 * color + 0.06) * inner.x;
#endif
    float edge = falloff(0.0, soft + 0.015, abs(reach - TABLE)) * step(0.0, surface.local.z);
    light += (0.3 * color + 0.1) * edge * (1.1 - through) + (0.6 * color + 0.3) * squared(squared(fire));

    // Now and then a corner of the table flashes.
    vec2 star = abs(across - vec2(-0.8, 0.95) * TABLE);
    float glint = smoothstep(0.975, 1.0, wave(GLINT_LAPS * scene.phase + dot(center, vec2(2.3, 3.7))));
    light += 3.0 * glint * scene.flash * squared(saturate(1.0 - 1.6 * (star.x + star.y) - 90.0 * star.x * star.y));

    Grain rough = grain(across * 0.11 + dice.yz);
    surface.normal = unit(mix(surface.normal, surface.turn[2] * sign(facet.z), 0.3 * rock));
    bump(surface, vec3(rough.slope * 1.3 + (dice.yz - 0.5) * 0.25, 0.0) * rock);
    surface.albedo = mix(color * (0.3 + 0.22 * crown), GRANITE * (0.35 + 0.35 * dice.x + rough.cloud), rock);
    surface.roughness = mix(0.12, 0.7, rock);
    surface.specular = mix(1.6, 0.5, rock);
    surface.transmission = 0.2 * (1.0 - rock) * float(MESHES);
    surface.emission = light * (1.0 - rock) * (1.0 - 0.3 * crown) + color * surface.glow * (0.25 + edge + 0.5 * fire)
                     + (0.3 * color + 0.1 + 0.45 * crown + 1.2 * edge) * surface.custom.y * scene.flash;
}
