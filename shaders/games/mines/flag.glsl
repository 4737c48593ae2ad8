// A pennant on a pole, painted on a clear pane: its cloth ripples, and it casts its own shadow.
#define UNLABELLED
#define MATT

const vec2 FOOT = vec2(-0.17, -0.28), TOP = vec2(-0.17, 0.33);
const float CLOTH_LENGTH = 0.54, CLOTH_HALF_HEIGHT = 0.2;

// The signed distance to the cloth, and the slope of its ripple.
vec2 cloth(vec2 point, float phase) {
    float along = (point.x - TOP.x) / CLOTH_LENGTH;
    float swing = phase - 6.5 * along;
    float off = point.y - (TOP.y - CLOTH_HALF_HEIGHT - 0.01) - 0.05 * along * wave(swing);
    float outside = 0.92 * (abs(off) - CLOTH_HALF_HEIGHT * (1.0 - along));
    return vec2(max(outside, TOP.x - point.x), wave(swing + 0.25 * TAU) * saturate(0.3 + along));
}

float pole(vec2 point) {
    float staff = segment_distance(point, FOOT, TOP) - 0.032;
    float base = segment_distance(point, FOOT - vec2(0.09, 0.0), FOOT + vec2(0.13, 0.0)) - 0.045;
    return min(min(staff, base), distance(point, TOP + vec2(0.0, 0.02)) - 0.055);
}

void paint(inout Surface surface) {
    vec2 point = surface.local.xy;
    float phase = scene.phase * 480.0 + 1.1 * surface.position.x + 0.7 * surface.position.y;
    vec2 pennant = cloth(point, phase);
    float on_cloth = coverage(surface, pennant.x), on_pole = coverage(surface, pole(point));
    vec2 cast_from = point - vec2(0.2, -0.14) * (point.y - FOOT.y + 0.15);
    float shadow = 0.5 * falloff(-0.03, 0.06, min(cloth(cast_from, phase).x, pole(cast_from)));

    vec3 metal = vec3(0.95, 0.9, 0.78) * (0.8 - 7.0 * clamp(point.x - TOP.x, -0.03, 0.04));
    vec3 color = mix(surface.albedo * (0.86 + 0.3 * pennant.y), metal, on_pole);
    // On a gilded key, pale metal and coral would be lost.
    color *= mix(vec3(1.0), mix(vec3(0.6, 0.04, 0.3), vec3(0.05), on_pole), surface.custom.w);
    float solid = max(on_cloth, on_pole);
    surface.alpha = solid + shadow * (1.0 - solid);
    surface.albedo = color * solid / max(surface.alpha, 1e-3);
    surface.emission = surface.albedo * 0.45 * (1.0 - on_pole);
    surface.specular = 0.0;
}
