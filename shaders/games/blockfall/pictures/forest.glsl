// A stag in an autumn wood, with the sun coming through the mist.
const vec2 SUN = vec2(0.08, 0.16);

float stag(vec2 local) {
    // From, to, and the radius at each end.
    const vec4 LIMBS[13] = vec4[](vec4(-0.36, 0.74, 0.22, 0.74), vec4(0.27, 0.78, 0.42, 1.16), vec4(0.42, 1.21, 0.63, 1.15),
        vec4(0.26, 0.66, 0.27, 0.32), vec4(0.27, 0.32, 0.26, -0.05), vec4(0.18, 0.66, 0.13, 0.32), vec4(0.13, 0.32, 0.10, -0.05),
        vec4(-0.38, 0.70, -0.51, 0.36), vec4(-0.51, 0.36, -0.50, -0.05), vec4(-0.30, 0.68, -0.37, 0.35), vec4(-0.37, 0.35, -0.30, -0.05),
        vec4(0.37, 1.25, 0.24, 1.33), vec4(-0.50, 0.83, -0.58, 0.72));
    const vec2 RADII[13] = vec2[](vec2(0.16, 0.19), vec2(0.16, 0.075), vec2(0.08, 0.035), vec2(0.07, 0.028), vec2(0.028, 0.02),
        vec2(0.07, 0.028), vec2(0.028, 0.02), vec2(0.12, 0.032), vec2(0.03, 0.02), vec2(0.1, 0.032), vec2(0.03, 0.02), vec2(0.032, 0.012), vec2(0.04, 0.02));
    const vec4 ANTLER[7] = vec4[](vec4(0.02, 1.27, 0.17, 1.43), vec4(0.17, 1.43, 0.28, 1.62), vec4(0.28, 1.62, 0.26, 1.86),
        vec4(0.10, 1.36, 0.06, 1.53), vec4(0.20, 1.49, 0.13, 1.70), vec4(0.27, 1.60, 0.41, 1.74), vec4(0.17, 1.43, 0.36, 1.49));
    // Not from FIRST: tables this long compile far sooner when their loops are unrolled.
    float nearest = 9.0;
    for (int i = 0; i < 13; i++) nearest = min(nearest, taper(local, LIMBS[i].xy, LIMBS[i].zw, RADII[i].x, RADII[i].y));
    vec2 mirrored = vec2(abs(local.x - 0.41), local.y);
    for (int i = 0; i < 7; i++) nearest = min(nearest, taper(mirrored, ANTLER[i].xy, ANTLER[i].zw, 0.017, i < 2 ? 0.016 : 0.005));
    return nearest;
}

float trunks(vec2 point, float spacing, float width, float clearing, int salt) {
    float nearest = 1.0;
    for (int i = FIRST - 1; i <= 1; i++) {
        int index = int(floor(point.x / spacing)) + i;
        vec3 dice = dice_for(index, salt);
        float foot = (float(index) + 0.2 + 0.6 * dice.x) * spacing;
        if (abs(foot - 0.03) < clearing) continue;
        float x = point.x - foot - 0.07 * (dice.y - 0.5) * point.y - 0.006 * sin(point.y * 7.0 + TAU * dice.z);
        float girth = width * (0.6 + 0.5 * dice.z) * (1.0 - 0.25 * point.y + 1.2 * exp(-16.0 * max(point.y, 0.0)));
        float side = sign(0.03 - foot), fork = 0.55 + 0.5 * dice.y, up = max(point.y - fork, 0.0);
        float bough = max(0.7 * (abs(x - side * 0.34 * pow(up, 0.8)) - 0.45 * girth * (1.0 - 1.7 * up)), fork - point.y);
        nearest = min(nearest, min(abs(x) - girth, bough));
    }
    return nearest;
}

vec3 picture(vec2 point) {
    float from_sun = length((point - SUN) * vec2(1.0, 0.62));
    vec3 mist = ramp(from_sun * 1.35, 0xFFF8D0, 0xFFC860, 0xE07840, 0x6A3458), color = mist;
    float rays = smoothstep(0.35, 0.75, clouds((point - SUN) / max(distance(point, SUN), 1e-6) * 5.0 + 9.0));
    for (int i = FIRST; i < 5; i++) {
        float near = float(i) / 4.0, floor_y = -0.30 - 0.13 * float(i) + 0.025 * sin(point.x * 5.0 + 2.0 * float(i) + 1.5);
        float grass = (0.008 + 0.035 * near) * squared(value_noise(vec2(point.x * (260.0 - 130.0 * near) + point.y * 30.0 * sin(point.x * 40.0), float(i))));
        float wood = min(0.5 * (point.y - floor_y - grass), trunks(vec2(point.x, point.y - floor_y), 0.07 + 0.2 * near, 0.005 + 0.04 * near * near, 0.04 + 0.3 * near, i + 3));
        if (i == 3) wood = min(wood, 0.28 * stag((point - vec2(0.0, -0.69)) / 0.28));
        vec3 shade = mix(mist, hex(0x240C22), 0.16 + 0.84 * pow(near, 0.85));
        shade *= 1.0 + 0.3 * near * (clouds(point * vec2(70.0, 9.0)) - 0.5);
        color = mix(color, shade + hex(0xFF9838) * 0.3 * near * glow(wood, 0.003), fill(wood));

        vec3 leaves = mosaic(point * (62.0 - 30.0 * near) + 7.0 * float(i));
        float crown = clouds(point * 4.5 + 9.0 * float(i)) + 0.75 * (point.y - 0.52 - 0.32 * near) + 0.7 * point.x * point.x - 0.5;
        vec3 foliage = ramp(leaves.z * 0.5 + 0.6 * near, 0xFFD050, 0xF88A24, 0xD03C24, 0x70142C);
        color = mix(color, mix(foliage, mist, 0.5 * (1.0 - near)), fill((leaves.x - min(5.0 * crown, 0.62)) / 45.0));
        color += hex(0xFFD890) * 0.05 * rays * glow(from_sun, 0.5) * smoothstep(0.0, 0.15, from_sun);
    }
    return color + hex(0xFFD070) * (specks(point, 11.0, 0.003, 0.4, 8) + 0.7 * specks(point, 29.0, 0.0013, 0.3, 7)) * falloff(0.0, 0.5, point.y);
}
