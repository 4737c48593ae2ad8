// Glowing jellyfish, under shafts of light from the surface.
vec3 jellyfish(vec2 point, float radius, vec3 tint, int salt) {
    vec2 local = point / radius;
    float dome = length(vec2(local.x, max(local.y, 0.0) * 1.15 + min(local.y, 0.0) * 0.4));
    float meridian = asin(clamp(local.x / sqrt(max(1.0 - squared(max(local.y, 0.0) * 1.15), 0.01)), -1.0, 1.0));
    float hem = local.y + 0.22 * sqrt(saturate(1.0 - local.x * local.x)) + 0.05 * abs(sin(meridian * 7.0));
    float bell = fill((dome - 1.0) * radius) * fill(-hem * radius);
    float ribs = pow(abs(cos(meridian * 7.0)), 14.0) * falloff(0.3, 0.9, local.y);
    float heart = glow(ellipse(local - vec2(0.0, 0.1), vec2(0.62, 0.48)), 0.03);
    vec3 light = bell * (tint * (0.26 + 0.75 * pow(dome, 5.0) + 0.3 * ribs + 0.6 * glow(hem, 0.07))
                       + vec3(1.0, 0.8, 0.55) * (0.14 * heart + 0.3 * glow(length(local - vec2(0.0, 0.2)), 0.3))
                       + 0.45 * pow(dome, 22.0) * saturate(local.y + 0.3) + 0.6 * specks(local, 7.0, 0.018, 0.5, salt));
    light += tint * 0.24 * glow(length(local - vec2(0.0, 0.2)), 1.0) * falloff(1.5, 4.0, length(local));

    float down = -local.y, sway = 0.3 * sin(down * 0.9 + float(salt)) * saturate(down * 0.4);
    for (int i = FIRST; i < 13; i++) {
        vec3 dice = dice_for(i, salt);
        float path = (float(i) / 6.0 - 1.0) * 0.92 / (1.0 + 0.14 * max(down, 0.0)) + sway
                   + 0.13 * sin(down * (1.3 + dice.x) + TAU * dice.y) * saturate(down * 0.6);
        float shown = smoothstep(0.05, 0.25, down) * falloff(1.5, 3.2 + 3.0 * dice.z, down);
        light += (tint + 0.3) * 0.55 * shown * stroke((local.x - path) * radius, 0.007 * radius);
    }
    for (int i = FIRST; i < 3; i++) {
        float arm = float(i) - 1.0;
        float across = local.x - sway - 0.2 * arm - 0.12 * sin(down * 2.4 + arm * 2.0);
        float width = (0.09 + 0.06 * sin(down * 11.0 + arm * 4.0 + sign(across)) + 0.02 * sin(down * 31.0)) * falloff(0.5, 3.8, down);
        float frill = fill((abs(across) - width) * radius) * (0.3 + 0.7 * squared(across / max(width, 1e-3)));
        light += mix(tint, vec3(1.0, 0.8, 0.7), 0.4) * 0.55 * min(frill, 1.0) * smoothstep(-0.2, 0.3, down) * step(1e-3, width);
    }
    return light;
}

vec3 picture(vec2 point) {
    vec3 color = ramp(0.5 + 0.5 * point.y, 0x04061E, 0x071A4E, 0x08467E, 0x1CA6BC);
    float ray = (point.x + 0.25) / (1.7 - point.y);
    color += hex(0x6FE8E0) * 0.4 * squared(clouds(vec2(ray * 13.0, 0.5))) * smoothstep(-0.4, 1.0, point.y);
    vec3 ripples = mosaic(vec2(ray * 9.0, 2.6 / (1.25 - point.y)) + value_noise(point * 14.0));
    color += 0.4 * glow(ripples.y - ripples.x, 0.1) * smoothstep(0.72, 1.05, point.y);
    color += hex(0x8FE4FF) * 0.6 * (specks(point, 34.0, 0.0013, 0.4, 1) + 0.5 * specks(point, 9.0, 0.005, 0.4, 2));

    // Centre, radius and lean.
    const vec4 BLOOM[5] = vec4[](vec4(-0.33, 0.66, 0.055, -0.3), vec4(0.36, -0.02, 0.06, 0.35),
        vec4(-0.29, -0.24, 0.105, -0.25), vec4(0.25, -0.52, 0.08, 0.2), vec4(0.06, 0.40, 0.235, 0.2));
    const int TINTS[5] = int[](0x5090B0, 0x8A6CFF, 0x30D8E0, 0xFF8A3C, 0xFF4F9E);
    for (int i = FIRST; i < 5; i++) {
        vec3 light = jellyfish(rotation(BLOOM[i].w) * (point - BLOOM[i].xy), BLOOM[i].z, hex(TINTS[i]), i + 1);
        color = color * (1.0 - 0.6 * saturate(strongest(light))) + light;
    }
    float reef = point.y + 1.0 - 0.16 * crags(point.x * 5.0) - 0.5 * point.x * point.x;
    color = mix(color, hex(0x02030F), fill(reef));
    return color + hex(0x40F0D0) * specks(point, 42.0, 0.0022, 0.5, 6) * falloff(-0.02, 0.0, reef) * smoothstep(-0.14, 0.0, reef);
}
