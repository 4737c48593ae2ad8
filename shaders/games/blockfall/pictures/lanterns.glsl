// A pagoda before the full moon, with blossom and rising lanterns.
const vec2 MOON = vec2(0.06, 0.30);
const float WATERLINE = -0.62;

vec3 pagoda(vec3 color, vec2 local) {
    const float STOREY = 0.135;
    float spire = abs(local.x) - 0.003 - 0.009 * abs(sin(local.y * 190.0)) * falloff(0.7, 0.84, local.y);
    color = mix(color, hex(0x181030), fill(max(spire, abs(local.y - 0.76) - 0.11)));
    for (int i = FIRST; i < 5; i++) {
        vec2 storey = vec2(abs(local.x), local.y - STOREY * float(i));
        float wall = 0.105 - 0.014 * float(i), eave = wall + 0.085, out_along = storey.x / eave;
        float screen = rounded_box(vec2(mod(storey.x + 0.016, 0.032) - 0.016, storey.y - 0.045), vec2(0.011, 0.022), 0.002);
        vec3 room = mix(hex(0x701C2C), mix(hex(0xFFE098), hex(0xFF8838), storey.y * 13.0), fill(max(screen, storey.x - wall + 0.012)));
        color = mix(color, room, fill(max(storey.x - wall, abs(storey.y - 0.06) - 0.06)));
        float underside = 0.078 + 0.03 * pow(out_along, 4.0), top = 0.165 - 0.145 * out_along + 0.092 * out_along * out_along;
        vec3 tiles = mix(hex(0x181030), hex(0x5458A0), 0.6 * glow(storey.y - top, 0.006) + 0.12 * sin(storey.x * 520.0) + 0.12);
        color = mix(color, tiles + hex(0xFF6030) * 0.5 * glow(storey.y - underside, 0.004), fill(max(max(underside - storey.y, storey.y - top), storey.x - eave)));
        color += hex(0xFF9040) * glow(length(storey - vec2(eave - 0.008, 0.085)), 0.006);
    }
    return color;
}

vec3 lanterns(vec3 color, vec2 point, float cells, int salt) {
    vec3 dice = random3(point * cells, salt);
    vec2 local = rotation(0.4 * dice.z - 0.3) * (fract(point * cells) - 0.35 - 0.3 * dice.xy);
    float lit = step(0.55, dice.z), paper = rounded_box(local * vec2(1.0 - 1.6 * local.y, 1.0), vec2(0.07, 0.1), 0.04);
    color += hex(0xFF7028) * 0.45 * lit * glow(length(local), 0.12) * falloff(0.15, 0.35, length(local));
    return mix(color, mix(hex(0xFFF0B0), hex(0xF8602C), saturate(0.5 + 5.0 * local.y)), lit * fill(paper / cells));
}

vec3 shore(vec2 point) {
    float from_moon = length(point - MOON);
    vec3 color = ramp((point.y + 0.55) / 1.55, 0xE8709C, 0x70409C, 0x242870, 0x0C1040) + stars(point) * smoothstep(0.0, 0.6, point.y);
    color += hex(0xB8A8FF) * 0.32 * glow(from_moon - 0.29, 0.09);
    vec3 craters = mosaic(point * 17.0);
    vec3 face = mix(hex(0xFFF6DE), hex(0xD8BCC8), smoothstep(0.42, 0.66, clouds(point * 6.0 + 2.0))) - 0.05 * falloff(0.2, 0.3, craters.x + 0.3 * craters.z);
    color = mix(color, face, fill(from_moon - 0.29));
    color = mix(color, hex(0xB080C0), 0.7 * smoothstep(0.55, 0.72, clouds(point * vec2(2.4, 15.0))) * falloff(0.1, 0.35, point.y));
    for (int i = FIRST; i < 3; i++) {
        float below = -0.42 - 0.09 * float(i) + 0.3 * crags(point.x * 3.4 + 7.0 * float(i)) * (1.0 - 0.25 * float(i)) - point.y;
        color = mix(color, mix(mix(hex(0x6C48A0), hex(0x28205C), 0.5 * float(i)), hex(0xC868A4), saturate(below * 2.4)), fill(-0.7 * below));
    }
    if (length((floor(point * 15.0) + 0.5) / 15.0 - MOON) > 0.32) color = lanterns(color, point, 15.0, 2);
    color = pagoda(color, point - vec2(0.08, -0.53));
    float island = point.y + 0.535 + 0.9 * squared(point.x - 0.1) - 0.035 * clouds(point * 30.0);
    return mix(color, hex(0x140E2C), fill(island));
}

vec3 blossom(vec3 color, vec2 point) {
    const vec4 TWIGS[7] = vec4[](vec4(-0.52, 0.62, -0.30, 0.74), vec4(-0.30, 0.74, -0.05, 0.78), vec4(-0.05, 0.78, 0.22, 0.90),
        vec4(-0.36, 0.71, -0.24, 0.52), vec4(-0.30, 0.74, -0.2, 0.95), vec4(-0.12, 0.77, 0.02, 0.66), vec4(-0.5, 0.63, -0.41, 0.40));
    for (int i = FIRST; i < 7; i++) {
        float girth = i < 3 ? 0.017 - 0.005 * float(i) : 0.007;
        color = mix(color, hex(0x1C0E24), fill(taper(point + 0.012 * value_noise(point * 24.0), TWIGS[i].xy, TWIGS[i].zw, girth, girth - 0.005)));
    }
    for (int i = FIRST; i < 70; i++) {
        vec3 dice = dice_for(i, 5);
        vec2 local = point - mix(TWIGS[i % 7].xy, TWIGS[i % 7].zw, float(i / 7 + 1) / 10.0) - 0.085 * (dice.xy - 0.5);
        float radius = 0.014 + 0.015 * dice.z, reach = length(local) / radius;
        if (reach > 1.2) continue;
        float petals = 0.62 + 0.38 * sqrt(abs(cos(2.5 * angle_of(local) + TAU * dice.x)));
        color = mix(color, mix(hex(0xE03070), mix(hex(0xFF9CC4), hex(0xFFEAF2), dice.y), smoothstep(0.05, 0.6, reach)), fill((reach - petals) * radius));
    }
    return color;
}

vec3 picture(vec2 point) {
    float depth = max(WATERLINE - point.y, 0.0), ripple = value_noise(vec2(point.x * 12.0, 17.0 / (depth + 0.2))) - 0.5;
    vec3 color = shore(vec2(point.x + 0.14 * ripple * depth, point.y + 3.2 * depth));
    color *= mix(vec3(1.0), vec3(0.55, 0.55, 0.75) + 0.2 * ripple, saturate(depth * 60.0));
    return blossom(point.y > -0.6 && abs(point.x - 0.1) > 0.1 && point.y < 0.6 ? lanterns(color, point, 5.0, 11) : color, point);
}
