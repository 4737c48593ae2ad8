// A key light, a rim light and the lights of events, all in the board's coordinates.
#include "lib/board.glsl"
#include "lib/color.glsl"

vec3 highlights_of_studio(vec3 albedo, vec3 normal, vec3 position) {
    vec3 view = normalize(board.eye - position);
    float toward_key = dot(reflect(-view, normal), board.key_direction);
    // Only slopes take the full highlight, or it would fog the faces in one corner of the board.
    float softbox = 0.55 * smoothstep(0.88, 0.98, toward_key) * falloff(0.95, 0.99, normal.z)
                  + 0.018 * smoothstep(0.55, 0.95, toward_key);
    float grazing = squared(1.0 - saturate(dot(normal, view)));
    float rim = grazing * saturate(dot(normal, board.rim_direction));
    return softbox * (0.6 + 0.6 * albedo) + rim * (vec3(0.04, 0.07, 0.20) + 0.08 * to_light(board.accent) + 0.6 * albedo);
}

vec3 light_of_events(vec3 normal, vec3 position) {
    vec3 light = vec3(0.0);
#if EVENT_LIGHTS
    for (int i = 0; i < int(board.light_count); i++) {
        vec3 offset = board.lights[i].position - position;
        float distance_squared = dot(offset, offset);
        float reach = squared(saturate(1.0 - distance_squared * board.lights[i].fading));
        float facing = saturate(dot(normal, offset) * inversesqrt(distance_squared + 1e-6));
        light += board.lights[i].light * (reach * facing);
    }
#endif
    return light;
}

// Never above 1, so only emission blooms. A face toward the viewer shows about its own colour.
// A material that is flat may define MATT, which spares it bevels and their highlights.
vec3 lit(vec3 albedo, vec3 normal, vec3 position, float gloss) {
    vec3 events = light_of_events(normal, position), shine = 0.16 * events;
    vec3 diffuse = vec3(0.20, 0.22, 0.30) * (0.7 + 0.5 * normal.z)
                 + vec3(1.00, 0.96, 0.86) * saturate(dot(normal, board.key_direction) * 0.85 + 0.13);
#ifndef MATT
    shine += highlights_of_studio(albedo, normal, position);
#endif
    vec3 light = albedo * (diffuse + events) + shine * gloss;
    return light / max(1.0, strongest(light));
}
