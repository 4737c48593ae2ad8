// A lit sign, or with custom.x a lane's signal: a green arrow, which danger turns to a red cross.
#define DISTANT

const float DOT_PITCH = 0.085, DANGER_FROM_TENSION = 0.6;

void paint(inout Surface surface) {
    vec2 point = surface.local.xy;
    float front = step(0.5, surface.face), shown = mix(0.25, 1.0, clear_of_court(surface.position));
    if (surface.custom.x > 0.5) {
        vec2 dot_at = (floor(point / DOT_PITCH + 0.5)) * DOT_PITCH, folded = vec2(abs(dot_at.x), dot_at.y);
        float arrow = min(segment_distance(folded, vec2(0.0, 0.36), vec2(0.0, -0.34)), segment_distance(folded, vec2(0.0, -0.36), vec2(0.3, -0.06)));
        float saltire = segment_distance(abs(dot_at), vec2(0.0), vec2(0.34));
        float danger = smoothstep(DANGER_FROM_TENSION, DANGER_FROM_TENSION + 0.1, scene.tension);
        float diode = mix(coverage(surface, distance(point, dot_at) - 0.32 * DOT_PITCH), 0.35, saturate(surface.pixel / DOT_PITCH * 2.0 - 0.5));
        vec3 light = mix(vec3(0.05, 1.0, 0.35) * step(arrow, 0.065), vec3(1.6, 0.03, 0.03) * step(saltire, 0.065), danger);
        surface.emission = 2.6 * light * diode * front;
    } else {
        float border = coverage(surface, abs(rounded_box(point, surface.half_size.xy - 0.12, 0.1)) - 0.03);
        float weathering = 0.6 + 0.8 * grain(point * vec2(0.2, 0.05), 1.0).cloud;
        surface.albedo = mix(vec3(0.08), mix(surface.albedo, vec3(0.5), border), front) * weathering;
        surface.emission = surface.albedo * (0.32 - 0.35 * point.y) * front * shown;
        surface.albedo *= 0.3;
    }
}
