// Sea glass: frosted on top, with light gathered in its lower edge and caustics playing over it.
#include "games/mines/water.glsl"

const float CORNER_RADIUS = 0.18;  // as in pieces.py

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    cushion(surface, 0.11);
#if HDR
    float ripple = caustics(surface.world.xy * 0.9);
#else
    if (rounded_box(surface.local.xy, surface.half_size.xy, CORNER_RADIUS) > 0.2 * surface.pixel) discard;
    float ripple = surface.custom.w;
#endif
    float gathered = smoothstep(0.1, 1.0, -across.y) * surface.face;
    surface.albedo *= 0.7 + 0.36 * gathered + 0.2 * ripple;

    float bevel = smoothstep(0.1, 0.5, surface.face) * falloff(0.8, 0.99, surface.face);
    surface.emission = surface.albedo * (surface.glow * (0.25 + bevel) + bevel * (0.1 + 0.55 * ripple));
    surface.gloss = 0.85;
}
