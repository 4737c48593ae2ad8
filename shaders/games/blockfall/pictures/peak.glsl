// First light on a snow peak, mirrored in a lake.
const float SHORE = -0.30;

vec3 sky(vec2 point) {
    vec3 color = ramp((point.y + 0.15) / 1.15, 0xFFD9A0, 0xF58FA0, 0x7468C4, 0x1B2A72);
    float drift = clouds(vec2(point.x * 2.2 + point.y * 1.5, point.y * 11.0 - point.x * 2.0));
    float wisps = smoothstep(0.5, 0.78, drift) * falloff(0.55, 0.95, point.y);
    color = mix(color, mix(hex(0xFFC59A), hex(0xFF8FB4), saturate(point.y * 1.6)), 0.8 * wisps);
    color += stars(point) * smoothstep(0.6, 1.0, point.y);
    vec2 moon = point - vec2(0.27, 0.74);
    return color + fill(length(moon) - 0.04) * (1.0 - fill(length(moon - vec2(0.016, 0.01)) - 0.038));
}

vec3 mountain(vec3 color, vec2 point, vec2 summit, float haze) {
    vec2 local = point - summit;
    float skyline = -1.25 * abs(local.x) + 0.5 * local.x * local.x
                  + 0.2 * (crags(point.x * 6.0 + summit.y * 30.0) - 0.5) * saturate(abs(local.x) * 8.0 + 0.1);
    float spine = 0.2 * local.y * sin(local.y * 7.0) + 0.3 * local.y * (crags(local.y * 9.0 + 4.0) - 0.5);
    // Gullies fan out from the summit.
    vec2 fan = vec2((local.x - spine) / (0.25 - local.y) * 5.0, local.y * 6.0) + 3.0 * summit.x;
    float relief = clouds(fan), slope = (clouds(fan + vec2(0.12, 0.0)) - relief) * 9.0;
    float sunlit = smoothstep(-0.08, 0.12, slope + mix(-0.55, 0.6, fill(local.x - spine)));
    float snow = smoothstep(0.0, 0.03, clouds(fan * vec2(5.0, 2.2)) - 0.6 * relief + 0.5 * local.y + 0.16);
    vec3 bright = mix(hex(0xA8506A), mix(hex(0xFF9C8A), hex(0xFFF0D2), saturate(1.0 + 2.0 * local.y)), snow);
    vec3 shaded = mix(hex(0x2C2F6E), hex(0x7580CC), snow);
    vec3 face = mix(shaded, bright, sunlit) * (0.94 + 0.12 * slope);
    face = mix(face, hex(0xE9A0B4), saturate(haze + 0.85 * falloff(SHORE, 0.12, point.y + 0.2 * relief - 0.1)));
    return mix(color, face, fill(0.6 * (local.y - skyline)));
}

vec3 land(vec2 point) {
    vec3 color = sky(point);
    for (int i = FIRST; i < 3; i++) {
        const vec3 PEAKS[3] = vec3[](vec3(0.40, 0.27, 0.35), vec3(-0.42, 0.20, 0.28), vec3(-0.03, 0.52, 0.0));
        color = mountain(color, point, PEAKS[i].xy, PEAKS[i].z);
    }
    for (int i = FIRST; i < 3; i++) {
        float near = float(i) / 2.0;
        float hill = point.y - SHORE - (0.07 - 0.07 * near) - squared(point.x - 0.1 + 0.15 * near) * (0.5 - 0.25 * near);
        float wood = min(hill, firs(vec2(point.x, hill), 0.012 + 0.008 * near, 0.04 + 0.06 * near, i));
        color = mix(color, mix(hex(0x8C6CAC), hex(0x1A2350), near), fill(wood));
    }
    return color;
}

vec3 picture(vec2 point) {
    float depth = max(SHORE - point.y, 0.0);
    float ripple = value_noise(vec2(point.x * 7.0, 22.0 / (depth + 0.16))) - 0.5;
    vec3 color = land(vec2(point.x + 0.06 * ripple * depth, point.y + 2.3 * depth));
    color = mix(color, color * vec3(0.62, 0.74, 0.92) * (1.0 + 0.14 * ripple), saturate(depth * 30.0) * (0.55 + 0.6 * depth));
    color += 0.3 * stroke(point.y - SHORE, 0.0012) * value_noise(point * 14.0);

    vec2 boat = point - vec2(0.29, -0.76);
    float hull = max(ellipse(boat - vec2(0.0, 0.012), vec2(0.07, 0.02)), boat.y - 0.004 - 1.6 * boat.x * boat.x);
    float rower = min(taper(boat, vec2(0.0), vec2(0.002, 0.024), 0.009, 0.007), length(boat - vec2(0.003, 0.04)) - 0.006);
    color = mix(color, hex(0x141A3C), fill(min(rower, segment_distance(boat, vec2(-0.014, 0.028), vec2(0.04, -0.014)) - 0.0012)));
    color = mix(color, hex(0xC4283C), fill(hull));

    float bank = point.y + 0.97 - 0.5 * squared(point.x - 0.15) - 0.04 * crags(point.x * 9.0);
    float trees = min(fir(point - vec2(-0.44, -0.85), 0.72), fir(point - vec2(-0.30, -0.9), 0.42));
    return mix(color, hex(0x0A1030), fill(min(bank, min(trees, fir(point - vec2(0.46, -0.95), 0.4)))));
}
