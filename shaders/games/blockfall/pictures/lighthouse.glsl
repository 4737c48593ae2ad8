// A lighthouse throws its beam over the sea as the sun goes down.
const float HORIZON = -0.27;
const vec2 SUN = vec2(-0.24, -0.235), LAMP = vec2(0.19, 0.42);

vec3 sky(vec2 point) {
    float up = max(point.y - HORIZON, 0.0);
    vec3 color = ramp(pow(up / 1.27, 0.75), 0xFFB04A, 0xE8486A, 0x48308C, 0x0E1648) + stars(point) * smoothstep(0.35, 0.9, point.y);
    color = mix(color, hex(0xFFF0B8), fill(length(point - SUN) - 0.075)) + hex(0xFF8838) * 0.4 * glow(length(point - SUN), 0.17);
    vec2 high = vec2(point.x * 1.3, 1.6) / (up + 0.3) * vec2(1.0, 1.7) + 3.0;
    float cloud = clouds(high), underside = saturate(0.35 + 8.0 * (cloud - clouds(high + vec2(-0.04, 0.12))));
    vec3 vapour = mix(mix(hex(0x8A2C64), hex(0x241E5C), saturate(up)), mix(hex(0xFFC070), hex(0xF06890), saturate(up * 1.3)), underside);
    return mix(color, vapour, 0.9 * smoothstep(0.5, 0.64, cloud) * smoothstep(0.03, 0.2, up));
}

vec3 sea(vec2 point) {
    float depth = max(HORIZON - point.y, 0.0);
    vec2 surface = vec2(point.x * 3.2, 4.4) / (depth + 0.12);
    float swell = clouds(surface), slope = clouds(surface + vec2(0.0, 0.15)) - swell;
    vec3 color = ramp(sqrt(depth) * 1.25 + 2.6 * slope, 0xF08060, 0x8A3C80, 0x20306C, 0x081638);
    float path = glow(point.x - SUN.x, 0.04 + 0.14 * depth);
    return color + hex(0xFFC868) * path * smoothstep(0.0, 0.07, -slope + 0.07 * path - 0.04 - 0.04 * depth);
}

vec3 tower(vec3 color, vec2 local) {
    float half_width = 0.043 - 0.055 * local.y, across = local.x / half_width;
    float band = sin((local.y + 0.008 * across * across) * 29.0 + 0.6) / 29.0;
    vec3 paint = mix(hex(0xFFEEE0), hex(0xE02838), fill(band)) * mix(vec3(1.05, 0.9, 0.8), vec3(0.26, 0.25, 0.48), smoothstep(-1.0, 0.7, across));
    float window = rounded_box(vec2(local.x + 0.008, mod(local.y, 0.216) - 0.05), vec2(0.007, 0.014), 0.006);
    color = mix(color, mix(paint, hex(0xFFD880), fill(window)), fill(max(abs(local.x) - half_width, abs(local.y + 0.37) - 0.32)));
    color = mix(color, hex(0xFFF0B0), fill(rounded_box(local, vec2(0.032, 0.04), 0.0)));
    float dome = min(max(length(local - vec2(0.0, 0.03)) - 0.043, 0.036 - local.y), taper(local, vec2(0.0, 0.07), vec2(0.0, 0.11), 0.005, 0.001));
    float deck = rounded_box(local + vec2(0.0, 0.05), vec2(0.064, 0.008), 0.003);
    float rails = max(min(abs(mod(local.x + 0.01, 0.02) - 0.01), abs(local.y + 0.018)) - 0.0012, rounded_box(local + vec2(0.0, 0.033), vec2(0.062, 0.017), 0.0));
    float bars = max(abs(abs(local.x) - 0.022) - 0.0105, abs(local.y) - 0.04);
    return mix(color, hex(0x1C1432), fill(min(min(dome, deck), min(rails, max(bars, 0.0085 - abs(abs(local.x) - 0.022))))));
}

vec3 picture(vec2 point) {
    vec3 color = mix(sky(point), sea(point), fill(point.y - HORIZON));
    color = mix(color, hex(0x241436), birds(point - vec2(-0.2, 0.08), 0.36, 2));
    vec2 boat = point - vec2(-0.385, HORIZON - 0.05);
    float sails = max(max(abs(boat.x) * (boat.x > 0.0 ? 3.2 : 2.2) + boat.y - 0.085, 0.012 - boat.y) * 0.4, 0.0015 - abs(boat.x));
    color = mix(color, hex(0x2C1638), fill(min(sails, max(ellipse(boat - vec2(0.0, 0.008), vec2(0.036, 0.012)), boat.y - 0.008))));
    color = tower(color, point - LAMP);

    float rough = clouds(point * vec2(9.0, 7.0) + 2.0);
    float cliff = max(point.y + 0.23 + 0.9 * squared(point.x - 0.27) - 0.07 * rough, 0.6 * (0.14 + 0.42 * point.y - point.x + 0.3 * (rough - 0.5)));
    float shore = -0.74 - 0.42 * point.x + 0.16 * (rough - 0.5) - point.y, land = max(cliff, shore);
    float surf = smoothstep(0.42, 0.62, clouds(point * vec2(22.0, 60.0)) + 0.3 * glow(land, 0.03) - 0.1) * glow(land, 0.05);
    color = mix(color, hex(0xE4D0F0), surf * falloff(-0.66, -0.5, point.y));
    vec3 facets = mosaic(point * vec2(17.0, 8.0) + 3.0 * rough);
    vec3 rock = mix(hex(0x120E2C), hex(0xB4505C), squared(facets.z) * (0.25 + glow(cliff, 0.07)) * saturate(point.y * 1.6 + 1.4) * (1.2 - facets.x));
    color = mix(color, rock + hex(0xFF9060) * 0.3 * glow(cliff, 0.004), fill(land));

    vec2 beam = rotation(0.13) * (point - LAMP);
    float cone = falloff(0.4, 1.0, abs(beam.y) / (0.018 + 0.17 * abs(beam.x))) * glow(beam.x, beam.x < 0.0 ? 0.5 : 0.16) * smoothstep(0.02, 0.05, abs(beam.x));
    return color + hex(0xFFE2A0) * (0.62 * cone * (0.7 + 0.5 * rough) + 0.8 * glow(length(beam), 0.035));
}
