// A float of sea glass: frosted on top, lit from within, with caustics playing through it.
#include "games/mines/water.glsl"

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    cushion(surface, 0.1);
    float ripple = surface.custom.w, frost = 0.5;
#if MESHES
    // The caustics lie deep in the glass, so they shift as the eye moves.
    vec2 deep = surface.position.xy - 0.25 * local_view(surface).xy;
    ripple = 0.5 * ripple + 0.6 * caustics(deep * 0.9);
    Grain etched = grain(0.23 * surface.local.xy + 0.37 * floor(surface.position.xy - surface.local.xy + 0.25));
    frost = etched.cloud;
    bump(surface, vec3(0.1 * etched.slope, 0.0));
    surface.coat = 0.7;
#endif
    float gathered = smoothstep(-0.6, 1.0, -across.y) * surface.face;
    float bevel = smoothstep(0.1, 0.5, surface.face) * falloff(0.8, 0.99, surface.face);
    float lip = smoothstep(0.55, 0.95, max(abs(across.x), abs(across.y)));
    float inner = (0.1 + 0.2 * gathered + 0.2 * ripple + 0.08 * lip) * (0.1 + 0.9 * squared(saturate(surface.face))) * (0.4 + 1.2 * frost);
    surface.emission = surface.albedo * (inner + surface.glow * (0.25 + bevel) + bevel * 0.35 * ripple);
    // The town's lamps catch its far edge.
    surface.emission += (0.5 * surface.albedo + 0.12 * strongest(surface.albedo)) * bevel * saturate(surface.normal.y - 0.5 * surface.normal.x);
    surface.albedo *= 0.7;
    surface.roughness = 0.15 + 0.45 * frost;
}
