// Light in the wet air: the streaks that traffic leaves, and each lamp's glare and beam.
#define UNLABELLED
#define UNLIT
#include "games/bricks/place/lanes.glsl"

const float STREAK_LENGTH = 0.7 * SLOT_LENGTH;
const float THROUGH_COURT = 0.16;  // what is left of it there; of a glare, which is round, nothing

vec3 streak(Surface surface) {
    float lane = floor((surface.part - float(STREAK)) * 16.0 + 0.5);
    float slots = (sign(lane) * surface.uv.y - belt_travel(lane)) / SLOT_LENGTH;
    Slot slot = slot_of(lane, floor(slots));
    float behind = (slot.nose - fract(slots) * SLOT_LENGTH) / STREAK_LENGTH;
    float tail = slot.taken * smoothstep(0.0, 0.08, behind) * falloff(0.0, 1.0, behind);
    tail *= mix(0.35, 1.0, smoothstep(8.0, 40.0, abs(surface.uv.y)));  // under the court it would distract
    return lane_light(lane) * (0.04 + (lane > 0.0 ? 2.6 : 1.5) * tail) * squared(saturate(1.0 - squared(surface.uv.x)));
}

void paint(inout Surface surface) {
    int part = int(surface.part + 0.5);
    vec2 uv = surface.uv;
    vec3 light = lamplight();
    if (part == STREAK) {
        light = streak(surface);
    } else if (part == GLARE) {
        light *= 3.5 * saturate(1.0 - dot(uv, uv)) / squared(1.0 + 14.0 * dot(uv, uv));
    } else {
        float down = saturate(0.5 - 0.5 * uv.y);
        light *= 0.22 * squared(saturate(1.0 - squared(uv.x / (0.08 + 0.92 * down)))) * squared(1.0 - down);
    }
    light *= surface.occlusion * (1.0 + scene.flash * blast_at(surface.position).height);
    surface.emission = light * mix(part == GLARE ? 0.0 : THROUGH_COURT, 1.0, clear_of_court(surface.position));
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
