// Hot-air balloons over dunes, with the sun low behind them.
const vec2 SUN = vec2(-0.17, -0.13);

vec3 balloon(vec3 color, vec2 point, float radius, vec3 one, vec3 other, float haze) {
    vec2 local = point / radius;
    float width = local.y > -0.5 ? sqrt(max(1.0 - local.y * local.y, 0.0)) : 0.866 + (local.y + 0.5) * (0.577 - 0.2 * (local.y + 0.5));
    float outside = local.y > -0.5 ? length(local) - 1.0 : max(0.8 * (abs(local.x) - width), -1.36 - local.y);
    float across = clamp(local.x / max(width, 0.01), -1.0, 1.0), gore = asin(across) * 3.2 + 0.5;
    float edge = 1.0 / (radius * size.x) * 4.0;
    vec3 cloth = mix(one, other, smoothstep(-edge, edge, sin(gore * 3.14159) / 3.14159));
    float belt = abs(local.y + 0.1 - 0.16 * across * across + 0.2 * abs(fract(gore) - 0.5)) - 0.12;
    cloth = mix(cloth, hex(0xFFF3DC), fill((belt - 0.04) * radius));
    cloth = mix(cloth, hex(0x23306E), fill((belt + 0.03) * radius));
    cloth *= (0.82 - 0.3 * across + 0.08 * local.y) * (0.84 + 0.2 * sqrt(abs(sin(gore * 3.14159))));
    cloth += hex(0xFFB050) * (0.6 * glow(length(local + vec2(0.0, 1.3)), 0.38) + 0.3 * pow(saturate(-across), 6.0));

    float ropes = stroke((abs(local.x) - 0.1 - 0.45 * (local.y + 1.62)) * radius, 0.008 * radius) * step(abs(local.y + 1.49), 0.14);
    float basket = fill(rounded_box(local + vec2(0.0, 1.7), vec2(0.12, 0.095), 0.04) * radius);
    vec3 painted = mix(color, hex(0x4A2430), max(ropes, basket));
    painted = mix(painted, cloth, fill(outside * radius));
    painted += hex(0xFFD070) * glow(length((local + vec2(0.0, 1.44)) * vec2(1.8, 1.0)), 0.06);
    return mix(painted, color, haze);
}

vec3 picture(vec2 point) {
    vec3 color = ramp((point.y + 0.3) / 1.3, 0xFFC46A, 0xFBB493, 0x62B4C4, 0x1A5C9C);
    vec2 high = vec2(point.x * 2.6, point.y * 9.0) + 11.0;
    float cloud = clouds(high), underside = saturate(0.5 + 7.0 * (clouds(high + vec2(0.0, 0.2)) - cloud));
    color = mix(color, mix(hex(0xE79AA0), hex(0xFFF0CE), underside), 0.8 * smoothstep(0.53, 0.7, cloud) * falloff(0.3, 0.9, point.y));
    color += hex(0xFFB060) * 0.4 * glow(length(point - SUN), 0.2);
    color = mix(color, hex(0xFFFBE6), fill(length(point - SUN) - 0.085));
    float mesa = point.y + 0.26 - 0.11 * smoothstep(0.48, 0.56, crags(point.x * 5.0 + 8.9)) - 0.03 * crags(point.x * 20.0);
    color = mix(color, hex(0xEE9474), 0.85 * fill(0.5 * mesa));

    for (int i = FIRST; i < 5; i++) {
        float near = float(i) / 4.0, wave = point.x * (7.0 - 4.0 * near) + 2.4 * float(i) + 0.6;
        float below = -0.28 - 0.42 * near * (0.5 + 0.5 * near) + (0.02 + 0.07 * near) * (sin(wave) + 0.25 * sin(2.0 * wave + 2.0)) - point.y;
        // The crest winds toward the viewer from each summit.
        float lee = sin(wave - 1.4 + 1.1 * sin(below * (26.0 - 15.0 * near)) + below * 3.0);
        float ripples = sin((below * 0.8 + point.x * 0.3) * (620.0 - 380.0 * near) + 9.0 * value_noise(point * 16.0));
        vec3 sand = mix(hex(0xFFBC68), hex(0xE8682C), saturate(0.5 * near + 2.2 * below)) * (1.0 + 0.045 * near * ripples);
        vec3 shade = mix(hex(0xB8544E), hex(0x561F48), saturate(0.7 * near + 1.2 * below));
        sand = mix(sand, shade, fill(-lee * 0.06) * falloff(0.4, 1.05, lee * 0.9 + below * 0.6));
        color = mix(color, mix(sand, hex(0xF9AC78), 0.6 * squared(1.0 - near)), fill(-below));
    }
    color = mix(color, hex(0x4A2A48), birds(point - vec2(-0.27, 0.12), 0.25, 4));

    // Centre, radius and haze.
    const vec4 FLEET[5] = vec4[](vec4(0.10, -0.06, 0.022, 0.45), vec4(-0.12, 0.83, 0.035, 0.3),
        vec4(0.34, 0.03, 0.058, 0.2), vec4(-0.31, 0.42, 0.095, 0.06), vec4(0.13, 0.52, 0.215, 0.0));
    const ivec2 CLOTH[5] = ivec2[](ivec2(0xD03050, 0xFFE0B0), ivec2(0xFFC030, 0xF06030),
        ivec2(0x7A3CC8, 0xFF80A8), ivec2(0x0FA8A0, 0xFFF0D0), ivec2(0xF02C48, 0xFFC43A));
    for (int i = FIRST; i < 5; i++) {
        color = balloon(color, point - FLEET[i].xy, FLEET[i].z, hex(CLOTH[i].x), hex(CLOTH[i].y), FLEET[i].w);
    }
    return color;
}
