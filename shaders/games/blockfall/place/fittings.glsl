// Windows in their tracery, crowns of candles, and crystals.
#define UNLABELLED
#define DISTANT
#include "games/blockfall/place/masonry.glsl"

const float WINDOW_LIGHT = 1.7, FLAME_LIGHT = 7.0;

void paint(inout Surface surface) {
    vec2 uv = surface.uv;
    float lift = 1.0 + 2.0 * hall_swell(surface.position).height * scene.flash;
    surface.albedo *= 0.2;
    masonry(surface, surface.position * 0.05);
    if (is(surface, GLASS)) {
        // They fade toward their heads, which keeps the top of the screen calm.
        float own = (0.8 + 0.25 * wave(dot(surface.position, vec3(0.05, 0.06, 0.04)) + 30.0 * scene.phase))
                  * mix(0.22, 1.0, falloff(10.0, 44.0, surface.position.y));
        surface.emission = stained_glass(uv, falloff(0.2, 0.9, surface.pixel)) * WINDOW_LIGHT * own * lift * (1.0 - 0.6 * curtain());
        surface.albedo = vec3(0.0);
        surface.specular = 0.0;
    } else if (is(surface, FLAME)) {  // more are lit as the level rises
        float lit = smoothstep(0.0, 0.1, 0.6 + 0.6 * scene.growth - uv.x);
        surface.emission = CANDLE_LIGHT * FLAME_LIGHT * lit * lift * (0.9 + 0.1 * wave(500.0 * scene.phase + 40.0 * uv.x));
    } else if (is(surface, CRYSTAL)) {
        vec3 color = hue_of(to_light(picture_color(vec2(0.5, 0.1 + 0.8 * uv.x), 0.15)));
        color = color * color * color / max(squared(strongest(color)), 0.01);  // as deep as a gem
        float facet = 0.5 + 0.5 * wave(9.0 * dot(surface.local_normal, local_view(surface)) + 5.0 * surface.local_normal.x);
        surface.emission = color * lift * (0.03 + uv.y * uv.y * (0.25 + 30.0 * facet * facet * surface.albedo.r));
        surface.albedo = 0.15 * color;
        surface.normal = surface.local_normal;
        surface.roughness = 0.1;
        surface.specular = 1.0;
    }
    melt(surface);
}
