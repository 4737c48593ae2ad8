// Sea glass: frosted on top, with light gathered in its lower edge and caustics playing over it.
#include "games/mines/water.glsl"

void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    cushion(surface, 0.11);
#if HDR
    float ripple = caustics(surface.position.xy * 0.9);
#else
    float ripple = surface.custom.w;
#endif
    float gathered = smoothstep(0.1, 1.0, -across.y) * surface.face;
    surface.albedo *= 0.7 + 0.36 * gathered + 0.2 * ripple;

    float bevel = smoothstep(0.1, 0.5, surface.face) * falloff(0.8, 0.99, surface.face);
    surface.emission = surface.albedo * (surface.glow * (0.25 + bevel) + bevel * (0.1 + 0.55 * ripple));
    surface.specular = 0.85;
}
