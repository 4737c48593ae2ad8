// White water, which tears into streaks as it falls. custom.w is the share of its life that is spent.
#define UNLABELLED
#define UNLIT
#include "lib/grain.glsl"

void paint(inout Surface surface) {
    float spent = surface.custom.w, up = surface.uv.y;
    Grain foam = grain(vec2(surface.uv.x, 0.13 * up - 0.1 * spent) + surface.custom.x * 7.0);
    float body = 1.5 * foam.cloud + 0.4 * foam.wall - 0.75 * up * up - 0.85 * spent * spent - 0.15;
    float facing = abs(dot(local_view(surface), surface.local_normal));
    surface.alpha = 0.85 * smoothstep(0.0, 0.3, body) * smoothstep(0.0, 0.35, facing) * falloff(0.7, 1.0, spent);
    vec3 moonlit = mix(vec3(0.04, 0.22, 0.32), vec3(0.6, 0.78, 0.88), saturate(0.9 * up + 2.5 * foam.cloud - 1.15));
    surface.emission = moonlit + vec3(2.4, 0.7, 0.12) * squared(squared(1.0 - spent)) * squared(1.0 - up) * scene.flash;
}
