// One studio for all five games: a warm key from the upper left and a cool rim from below.
#include "lib/color.glsl"

const vec3 KEY_DIRECTION = vec3(-0.40, 0.58, 0.71);
const vec3 RIM_DIRECTION = vec3(0.72, -0.62, 0.31);

vec3 highlights_of_studio(vec3 albedo, vec3 normal, vec3 world) {
    vec3 view = normalize(scene.eye - world);
    float toward_key = dot(reflect(-view, normal), KEY_DIRECTION);
    // Only slopes take the full highlight, or it would fog the faces in one corner of the board.
    float softbox = 0.55 * smoothstep(0.88, 0.98, toward_key) * falloff(0.95, 0.99, normal.z)
                  + 0.018 * smoothstep(0.55, 0.95, toward_key);
    float grazing = squared(1.0 - saturate(dot(normal, view)));
    float rim = grazing * saturate(dot(normal, RIM_DIRECTION));
    return softbox * (0.6 + 0.6 * albedo) + rim * (vec3(0.04, 0.07, 0.20) + 0.08 * to_light(scene.accent) + 0.6 * albedo);
}

vec3 light_of_events(vec3 normal, vec3 world) {
    vec3 light = vec3(0.0);
#if EVENT_LIGHTS
    for (int i = 0; i < int(scene.lamp_count); i++) {
        vec3 offset = scene.lamps[i].position - world;
        float distance_squared = dot(offset, offset);
        float reach = squared(saturate(1.0 - distance_squared * scene.lamps[i].fading));
        float facing = saturate(dot(normal, offset) * inversesqrt(distance_squared + 1e-6));
        light += scene.lamps[i].light * (reach * facing);
    }
#endif
    return light;
}

// Never above 1, so only emission blooms. A face toward the viewer shows about its own colour.
// A material that is flat may define MATT, which spares it bevels and their highlights.
vec3 lit(vec3 albedo, vec3 normal, vec3 world, float gloss) {
    vec3 events = light_of_events(normal, world), shine = 0.16 * events;
    vec3 diffuse = vec3(0.20, 0.22, 0.30) * (0.7 + 0.5 * normal.z)
                 + vec3(1.00, 0.96, 0.86) * saturate(dot(normal, KEY_DIRECTION) * 0.85 + 0.13);
#ifndef MATT
    shine += highlights_of_studio(albedo, normal, world);
#endif
    vec3 light = albedo * (diffuse + events) + shine * gloss;
    return light / max(1.0, strongest(light));
}
