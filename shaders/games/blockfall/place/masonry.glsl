// The stone, gilding and stained glass of the hall and of the board's frame.
#include "lib/random.glsl"
#include "lib/grain.glsl"
#include "games/blockfall/place/hall.glsl"

const vec3 GOLD = vec3(0.95, 0.62, 0.24);
const vec2 QUARRIES = vec2(12.0, 24.0);  // panes of glass across a window, and up it

bool is(Surface surface, int part) { return int(surface.part + 0.5) == part; }

// Veined, pitted marble. `point` is in repeats of the grain.
void masonry(inout Surface surface, vec3 point) {
    Grain fine = grain(point, surface.local_normal);
    float vein = falloff(0.0, 0.03, abs(fine.cloud - 0.52)), pit = smoothstep(0.56, 0.75, fine.cloud);
    bump(surface, vec3(fine.slope, fine.slope.x - fine.slope.y) * (0.15 + 0.9 * pit));
    surface.albedo *= (1.35 - 1.1 * fine.cloud) * (1.0 - 0.28 * vein);
    surface.roughness = 0.35 + 0.45 * pit;
    if (is(surface, GILT)) {
        surface.albedo = GOLD * (1.0 - 0.6 * pit);
        surface.metal = 0.85;
        surface.roughness = 0.28 + 0.3 * pit;
    }
}

// Where the picture floods in, all that stands beyond the arcade melts into it.
void melt(inout Surface surface) {
    vec3 direction = unit(surface.position - eye.position);
    float melted = flooded(direction, eye.position) * smoothstep(100.0, 115.0, length(surface.position.xz));
    surface.emission = mix(surface.emission, FLOOD_GAIN * panorama(direction, 0.0), melted);
    surface.albedo *= 1.0 - melted;
    surface.specular *= 1.0 - melted;
}

// Diamond panes in lead. Each takes its colour from somewhere near it in the picture, which keeps
// the picture a secret.
vec3 stained_glass(vec2 uv, float sharpness) {
    vec2 lattice = mat2(1.0, 1.0, 1.0, -1.0) * (uv * QUARRIES), inside = 0.5 - abs(fract(lattice) - 0.5);
    vec3 dice = random3(lattice, 3);
    vec2 middle = mat2(0.5, 0.5, 0.5, -0.5) * (floor(lattice) + 0.5) / QUARRIES;
    vec3 pane = to_light(picture_color(clamp(middle + (dice.xy - 0.5) * vec2(0.4, 0.16), 0.02, 0.98), 0.01));
    vec3 light = hue_of(pane) * (0.2 + 0.8 * sqrt(strongest(pane)));
    // A few panes are amber or blue whatever the picture, as a glazier would have them.
    light = mix(light, dice.x < 0.45 ? CANDLE_LIGHT : MIST, step(0.86, dice.z) * 0.8) * (0.45 + 0.8 * dice.z * dice.z);
    float lead = smoothstep(0.0, 0.16, min(inside.x, inside.y));
    return light * mix(0.65, 0.15 + 0.85 * lead, sharpness);
}
