// The northern lights over a cabin in the snow.
vec3 curtains(vec2 point) {
    vec3 light = vec3(0.0);
    for (int i = FIRST; i < 4; i++) {
        float n = float(i), x = point.x / (1.25 - 0.3 * point.y) + 0.03 * sin(point.y * 5.0 + n);
        float hem = -0.10 + 0.21 * n + (0.55 - 0.33 * n) * x + 0.09 * sin(x * 8.0 + n * 2.3) + 0.03 * sin(x * 21.0 + n * 4.0);
        float rays = 0.25 + 1.2 * squared(clouds(vec2(x * 34.0 + n * 9.0, point.y * 0.5)));
        float above = point.y - hem, reach = 0.08 + 0.24 * rays;
        float veil = smoothstep(-0.025, 0.012, above) * exp(-max(above, 0.0) / reach) * (0.3 + rays);
        veil *= 0.6 + 0.4 * sin(x * 5.0 + n * 2.0 + 1.0);
        light += veil * ramp(above * 2.6, 0x58FFA0, 0x18D8B0, 0x8A50F0, 0xFF40B0) * (0.95 - 0.12 * n) + hex(0x0C6050) * 0.14 * glow(above, 0.15);
    }
    return light;
}

vec3 cabin(vec3 color, vec2 local) {
    float roof = local.y - 0.17 + 0.8 * abs(local.x);
    float smoke = clouds(local * vec2(26.0, 14.0)) * glow(local.x - 0.06 - 0.9 * squared(local.y - 0.17) - 0.01 * sin(local.y * 40.0), 0.004 + 0.07 * abs(local.y - 0.17));
    color += hex(0x9CC0D0) * 0.7 * smoke * step(0.18, local.y) * falloff(0.2, 0.48, local.y);
    color = mix(color, hex(0x1E1C30), fill(rounded_box(local - vec2(0.06, 0.15), vec2(0.011, 0.035), 0.0)));
    vec3 logs = hex(0x64282A) * (0.55 + 0.45 * abs(sin(local.y * 210.0)));
    color = mix(color, logs, fill(max(max(abs(local.x) - 0.1, -local.y), roof)));
    color = mix(color, mix(hex(0x7CA4CC), hex(0xCFF6EC), saturate(0.5 + 40.0 * roof)), fill(max(abs(roof) - 0.014, abs(local.x) - 0.128)));
    vec2 pane = vec2(abs(local.x) - 0.045, local.y - 0.048);
    float glass = min(rounded_box(abs(pane) - 0.011, vec2(0.009), 0.0), length(local - vec2(0.0, 0.112)) - 0.011);
    return mix(color, hex(0xFFDE8A), fill(glass)) + hex(0xFF8A30) * 0.4 * glow(length(pane), 0.035);
}

vec3 picture(vec2 point) {
    vec3 color = ramp((point.y + 0.4) / 1.4, 0x12586A, 0x0A2650, 0x0A1238, 0x080822) + stars(point) + curtains(point);
    float range = point.y + 0.46 - 0.34 * crags(point.x * 3.6 + 21.0);
    vec2 gully = vec2(point.x * 15.0 + range * 9.0, point.y * 8.0);
    float facing = smoothstep(-0.02, 0.02, clouds(gully + vec2(0.2, 0.0)) - clouds(gully));
    vec3 slopes = mix(hex(0x1A3664), hex(0x66B4BC), facing * smoothstep(-0.24, 0.0, range));
    color = mix(color, mix(slopes, hex(0x1E5674), falloff(-0.5, -0.28, point.y)), fill(0.7 * range));
    color = mix(color, hex(0x0B2040), fill(firs(vec2(point.x, point.y + 0.52 - 0.02 * sin(point.x * 6.0)), 0.022, 0.12, 2)));

    for (int i = FIRST; i < 3; i++) {
        float n = float(i), below = -0.51 - 0.15 * n + (0.02 + 0.018 * n) * sin(point.x * (6.0 - n) + n * 2.2) - point.y;
        vec3 snow = mix(hex(0x86C8D0), hex(0x24407E), saturate(0.22 * n + sqrt(max(below, 0.0)) * 1.4));
        snow += hex(0xFF8C30) * 0.62 * glow(length((point - vec2(0.08, -0.66)) * vec2(1.0, 2.6)), 0.13) + 0.6 * specks(point, 70.0, 0.001, 0.2, i);
        color = mix(color, snow, fill(-below));
        if (i == 0) color = cabin(color, point - vec2(0.08, -0.62));
    }
    const vec3 TREES[4] = vec3[](vec3(0.33, -0.68, 0.34), vec3(-0.24, -0.72, 0.36), vec3(0.47, -0.88, 0.62), vec3(-0.41, -0.95, 0.85));
    for (int i = FIRST; i < 4; i++) {
        vec2 local = point - TREES[i].xy;
        float laden = smoothstep(0.52, 0.6, clouds(vec2(local.x * 22.0, (local.y + 0.6 * abs(local.x)) * 60.0)));
        color = mix(color, mix(hex(0x061228), hex(0x4884A4), 0.7 * laden), fill(fir(local, TREES[i].z)));
    }
    return color;
}
