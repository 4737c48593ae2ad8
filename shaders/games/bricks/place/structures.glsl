// All that is built, by its part: steel, concrete, lamps and the city's towers.
#define UNLABELLED
#include "games/bricks/place/markings.glsl"

const vec2 WINDOW_PITCH = vec2(1.5, 1.25);

// More windows are lit as the levels go by. Where they are too small to see, they blend.
vec3 windows(Surface surface) {
    vec2 grid = surface.position.xy / WINDOW_PITCH, within = abs(fract(grid) - 0.5);
    vec3 dice = random3(grid, int(surface.uv.x * 99.0));
    float share = (0.15 + 0.4 * scene.growth) * (0.25 + fract(31.0 * surface.uv.x)), lit = step(dice.x, share) * step(within.x, 0.36) * step(within.y, 0.28) * (0.4 + dice.y);
    lit = mix(lit, 0.36 * share, smoothstep(0.7, 2.2, surface.pixel));
    vec3 color = fract(7.0 * surface.uv.x) < 0.6 ? vec3(1.5, 0.85, 0.4) : vec3(0.45, 0.95, 1.5);
    return (color * lit + vec3(0.5, 0.15, 0.12) * exp(-0.4 * abs(surface.position.y))) * step(surface.normal.y, 0.6);
}

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    vec3 at = surface.position;
    Grain fine = grain(at * vec3(0.2, 0.09, 0.2), surface.normal);
    float paint = markings(VIADUCT, surface.uv), shown = mix(0.2, 1.0, clear_of_court(at));
    float rust = smoothstep(0.6, 0.75, fine.cloud);
    surface.albedo = mix(vec3(0.11, 0.14, 0.21) * (0.5 + fine.cloud), vec3(0.05, 0.03, 0.03), rust);
    surface.metal = 0.45 * (1.0 - rust);
    surface.roughness = 0.2 + 0.4 * fine.cloud;
    if (part == GRATING) {
        vec2 bars = wave(at.xz * vec2(40.0, 16.0)) / (1.0 + 40.0 * surface.pixel);
        surface.albedo *= 0.3 + 0.5 * max(bars.x, bars.y);
    } else if (part == HAZARD) {
        float stripe = smoothstep(-0.2, 0.2, wave(9.0 * (at.x + at.y + at.z)));
        surface.albedo = mix(vec3(0.012), vec3(0.42, 0.24, 0.02), stripe * (1.0 - rust));
        surface.metal = 0.0;
    } else if (part == CONCRETE || part == DECK) {
        surface.albedo = (part == DECK ? mix(vec3(0.018, 0.022, 0.034), vec3(0.4), paint) : vec3(0.11, 0.125, 0.16)) * (0.3 + 1.4 * fine.cloud);
        surface.metal = 0.0;
        surface.roughness += part == DECK ? -0.15 : 0.2;
    } else if (part == LAMP) {
        surface.emission = 5.0 * lamplight() * shown * shown;
    } else if (part == BEACON) {
        surface.emission = vec3(1.0, 0.03, 0.03) * (0.8 + (0.5 + 3.0 * scene.tension) * (0.5 + 0.5 * wave(300.0 * scene.phase))) * shown;
    } else if (part == TOWER) {
        surface.albedo = vec3(0.03, 0.035, 0.06);
        surface.emission = 1.3 * windows(surface) * shown;
    }
    surface.emission += 0.4 * surface.albedo * blast_light(at, surface.normal);
}
