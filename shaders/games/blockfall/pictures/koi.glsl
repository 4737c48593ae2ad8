// Koi among water lilies, seen from above.
// A fish's own space: it heads along x, is 2 long, and bends as it swims.
vec2 fish_space(vec2 point, vec4 fish, float bend) {
    vec2 local = rotation(-fish.w) * (point - fish.xy) / fish.z;
    return vec2(local.x, local.y - bend * squared(local.x - 0.35) - 0.05 * sin(local.x * 3.5));
}

float girth(float x) {
    float along = saturate(0.5 - 0.5 * x);
    return 0.03 + 0.62 * sqrt(along) * pow(1.0 - along, 1.25);
}

float body(vec2 local) { return max(abs(local.y) - girth(local.x), abs(local.x) - 1.0); }

// A translucent fin with rays, fanning out along x.
float fin(vec2 local, float span, float spread) {
    float angle = angle_of(local), edge = span * (1.0 + 0.04 * sin(angle * 22.0) + 0.25 * angle);
    return falloff(edge - 0.03, edge, length(local)) * falloff(spread - 0.06, spread, abs(angle))
         * (0.72 + 0.16 * sin(angle * 46.0) - 0.3 * length(local) / span);
}

vec3 koi(vec3 color, vec2 point, vec4 fish, float bend, vec3 skin, vec3 patches) {
    color *= 1.0 - 0.45 * falloff(-0.12, 0.16, body(fish_space(point + vec2(-0.03, 0.045), fish, bend)));
    vec2 local = fish_space(point, fish, bend), side = vec2(local.x, abs(local.y));
    float fins = fin(rotation(-2.15) * (side - vec2(0.48, 0.17)), 0.42, 0.5) + fin(rotation(-2.6) * (side - vec2(-0.15, 0.12)), 0.26, 0.35)
               + fin(rotation(-2.85) * vec2(side.x + 0.85, side.y) * vec2(1.0, -1.0), 0.62, 0.36);
    color = mix(color, mix(skin, vec3(1.0), 0.4), saturate(fins));

    float across = clamp(local.y / girth(local.x), -1.0, 1.0), roundness = sqrt(1.0 - across * across);
    vec3 scales = mix(skin, patches, smoothstep(0.49, 0.52, clouds(local * vec2(2.4, 3.2) + fish.xy * 23.0)));
    vec2 weave = fract(rotation(0.785) * vec2(local.x * 15.0, asin(across) * 3.4));
    scales *= (0.58 + 0.46 * roundness) * (1.0 - 0.16 * smoothstep(0.6, 1.1, length(weave)) * falloff(0.5, 0.6, local.x));
    scales += 0.16 * glow(across - 0.25, 0.16) - 0.18 * glow(local.y, 0.012) * falloff(0.2, 0.45, abs(local.x + 0.1));
    scales = mix(scales, hex(0x101018), fill((length(side - vec2(0.81, 0.145)) - 0.026) * fish.z));
    return mix(color, scales, fill(body(local) * fish.z * 0.8));
}

vec3 lily_pad(vec3 color, vec2 point, float radius, float turn) {
    color *= 1.0 - 0.5 * falloff(radius - 0.03, radius + 0.03, length(point + vec2(-0.025, 0.04)));
    vec2 local = rotation(turn) * point;
    float angle = angle_of(local), reach = length(local) / radius;
    float outside = max((reach - 1.0 - 0.015 * sin(angle * 9.0)) * radius, 0.16 * local.x - abs(local.y));
    vec3 leaf = mix(hex(0x8CC850), hex(0x267A44), saturate(0.7 * reach + 0.6 * clouds(point * 14.0 + turn) - 0.25 + 0.2 * (point.x - point.y) / radius));
    leaf += 0.1 * stroke(sin(angle * 8.0) * reach * radius / 8.0, 0.001) + vec3(0.2, 0.2, 0.02) * glow(outside, 0.005);
    return mix(color, leaf, fill(outside));
}

vec3 lotus(vec3 color, vec2 point, float radius) {
    float angle = angle_of(point), away = length(point);
    for (int ring = FIRST; ring < 4; ring++) {
        float n = float(ring), petal = abs(fract(angle / TAU * (11.0 - n) + 0.37 * n) - 0.5) * 2.0;
        float tip = radius * (1.0 - 0.19 * n), outside = away - tip * (1.0 - 0.42 * pow(petal, 1.5));
        color *= 1.0 - 0.28 * falloff(0.0, 0.14 * radius, outside);
        color = mix(color, mix(hex(0xFFF4F0), hex(0xFF5C9C), squared(away / tip) * (1.0 - 0.12 * n) + 0.12 * petal), fill(0.6 * outside));
    }
    return mix(color, hex(0xFFC62E) * (0.9 + 0.14 * sin(angle * 19.0)), fill(away - 0.17 * radius));
}

vec3 picture(vec2 point) {
    vec2 wavy = point + 0.03 * vec2(value_noise(point * 9.0), value_noise(point * 9.0 + 5.0));
    vec3 pebbles = mosaic(wavy * 15.0), net = mosaic(wavy * 6.0 + 2.0 * wavy.yx + value_noise(point * 13.0) * 0.5);
    vec3 color = ramp(clouds(point * 1.7 + 3.0) + 0.2 * point.y, 0x03142C, 0x063C54, 0x0A7078, 0x36B0A0);
    color *= 0.8 + (0.14 + 0.2 * pebbles.z) * smoothstep(0.0, 0.3, pebbles.y - pebbles.x) * (1.0 - pebbles.x);
    color += hex(0x70F0D8) * 0.26 * glow(net.y - net.x, 0.06) * smoothstep(0.3, 0.8, value_noise(point * 3.0));

    // Centre, half length and heading.
    const vec4 FISH[4] = vec4[](vec4(0.17, 0.70, 0.13, 3.6), vec4(-0.1, -0.70, 0.14, 0.5), vec4(0.17, -0.17, 0.26, 4.35), vec4(-0.15, 0.24, 0.28, 1.15));
    const ivec2 COATS[4] = ivec2[](ivec2(0xFFC838, 0xFFE9A8), ivec2(0xFF6A20, 0xFFF4E8), ivec2(0xFF8C1E, 0x20202C), ivec2(0xFFF8EE, 0xF03818));
    for (int i = FIRST; i < 4; i++) color = koi(color, point, FISH[i], i < 2 ? 0.15 : -0.2, hex(COATS[i].x), hex(COATS[i].y));

    float from_splash = length(point - vec2(-0.02, 0.53));
    color += 0.16 * pow(saturate(0.5 + 0.5 * sin(sqrt(from_splash) * 75.0)), 6.0) * falloff(0.03, 0.26, from_splash);
    const vec3 PADS[8] = vec3[](vec3(-0.41, 0.62, 0.10), vec3(-0.31, 0.87, 0.17), vec3(0.45, 0.36, 0.12), vec3(0.33, 0.22, 0.055),
        vec3(-0.42, -0.36, 0.13), vec3(0.15, -0.95, 0.11), vec3(0.37, -0.75, 0.19), vec3(-0.43, -0.92, 0.08));
    for (int i = FIRST; i < 8; i++) color = lily_pad(color, point - PADS[i].xy, PADS[i].z, 2.4 * float(i));
    return lotus(lotus(color, point - vec2(0.3, -0.7), 0.135), point - vec2(-0.3, 0.78), 0.1);
}
