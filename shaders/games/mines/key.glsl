// A float of pressed sea glass: a dished top inside a rim, with crackle, bubbles and caustics within.
#include "games/mines/water.glsl"
#include "lib/grain.glsl"
#include "lib/random.glsl"

const float RIM_WIDTH = 0.15, CRACKLE_DEPTH = 0.08, CAUSTIC_DEPTH = 0.25;

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    float ripple = surface.custom.w, cloud = 0.5, inclusions = 0.0, rim = 0.0;
    cushion(surface, 0.1);
#if MESHES
    // What lies deep in the glass shifts as the eye moves.
    vec2 sight = local_view(surface).xy, own = 0.173 * floor(surface.position.xy - surface.local.xy + 0.25);
    Grain deep = grain(0.2 * (surface.local.xy - CRACKLE_DEPTH * sight) + own);
    vec2 specks = 7.0 * (surface.local.xy - 2.0 * CRACKLE_DEPTH * sight + own);
    vec3 dice = random3(specks, 1);
    float close = 1.0 / (1.0 + squared(45.0 * surface.pixel));
    float bubble = falloff(0.03, 0.16 * dice.z + 0.04, length(fract(specks) - 0.2 - 0.6 * dice.xy)) * step(0.6, dice.z);
    inclusions = close * (0.3 * falloff(0.0, 0.12, deep.wall) + 0.7 * bubble);
    cloud = deep.cloud;
    ripple = 0.4 * ripple + 0.7 * caustics(0.9 * (surface.position.xy - CAUSTIC_DEPTH * sight));
    rim = squared(saturate(1.0 - abs(rounded_box(surface.local.xy, surface.half_size.xy - RIM_WIDTH, 0.1)) / (0.04 + surface.pixel)));
    bump(surface, vec3(0.12 * deep.slope + 0.35 * rim * across, 0.0));
    surface.coat = 1.0;
#endif
    float top = squared(saturate(surface.face)), gathered = smoothstep(-0.8, 1.0, 0.3 * across.x - across.y);
    float bevel = smoothstep(0.1, 0.5, surface.face) * falloff(0.8, 0.99, surface.face);
    float inner = (0.07 + 0.27 * gathered + 0.22 * ripple) * (0.1 + 0.9 * top) * (0.2 + 1.6 * cloud) + top * (inclusions - 0.16 * rim * across.y);
    surface.emission = surface.albedo * (max(inner, 0.0) + surface.glow * (0.25 + bevel) + bevel * 0.35 * ripple);
    // The town's lamps catch its far edge.
    surface.emission += (0.5 * surface.albedo + 0.16 * strongest(surface.albedo)) * bevel * saturate(surface.normal.y - 0.5 * surface.normal.x);
    surface.albedo *= 0.62;
    surface.roughness = 0.1 + 0.45 * cloud;
}
