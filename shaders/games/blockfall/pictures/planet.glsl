// A ringed giant rises over the plains of its moon.
const vec2 CENTER = vec2(0.03, 0.30);
const float RADIUS = 0.30, RING_SQUASH = 0.26;
const vec3 SUNWARD = vec3(-0.74, 0.44, 0.51);
const vec3 RING_AXIS = vec3(0.0, 0.9656, RING_SQUASH);

float ring_density(float reach) {
    float grooves = 0.35 + 0.9 * crags(reach * 9.0);
    return saturate(grooves) * smoothstep(1.28, 1.36, reach) * falloff(2.12, 2.16, reach) * smoothstep(0.015, 0.035, abs(reach - 1.8));
}

vec3 moon(vec3 color, vec2 local, float radius, vec3 tint) {
    vec3 normal = vec3(local / radius, sqrt(saturate(1.0 - dot(local, local) / squared(radius))));
    vec3 ground = tint * (0.6 + 0.7 * clouds(normal.xy * 4.0 + 9.0)) * (0.08 + saturate(dot(normal, SUNWARD)));
    return mix(color, ground, fill(length(local) - radius));
}

vec3 giant(vec3 color, vec2 point) {
    mat2 lean = rotation(-0.42);
    vec2 local = lean * (point - CENTER) / RADIUS;
    vec3 sun = vec3(lean * SUNWARD.xy, SUNWARD.z), normal = vec3(local, sqrt(saturate(1.0 - dot(local, local))));
    float latitude = dot(normal, RING_AXIS) + 0.09 * clouds(normal.xy * vec2(4.0, 11.0) + 5.0);
    vec3 bands = ramp(1.7 * crags(latitude * 5.0 + 40.0) - 0.35, 0x9A3C58, 0xEE7C4C, 0xFFC88C, 0xFFF2DA);
    float to_rings = -dot(normal, RING_AXIS) / dot(sun, RING_AXIS);
    float daylight = smoothstep(-0.15, 0.8, dot(normal, sun)) * (1.0 - 0.7 * step(0.0, to_rings) * ring_density(length(normal + sun * to_rings)));
    vec3 globe = bands * mix(vec3(0.10, 0.08, 0.24), vec3(1.05), daylight) + hex(0x70A0FF) * 0.5 * pow(saturate(1.0 - normal.z), 3.0);
    float on_globe = fill((length(local) - 1.0) * RADIUS);
    color += hex(0xFF9A80) * 0.3 * glow(length(local) - 1.0, 0.05) * saturate(0.4 + dot(local, sun.xy));
    color = mix(color, globe, on_globe);

    vec3 on_ring = vec3(local, -local.y * RING_AXIS.y / RING_AXIS.z);
    float reach = length(on_ring), behind = dot(on_ring, sun);
    float eclipse = step(behind, 0.0) * falloff(0.95, 1.03, length(on_ring - sun * behind));
    vec3 ice = ramp(reach - 1.2, 0xB87888, 0xFFDDB0, 0xF6B890, 0xA8B4F0) * (1.0 - 0.85 * eclipse);
    return mix(color, ice, ring_density(reach) * (1.0 - on_globe * step(0.0, local.y)));
}

vec3 picture(vec2 point) {
    float gas = clouds(point * 2.4 + 1.5 * clouds(point * 3.0 + 4.0)), lane = glow(point.x + 0.55 * point.y - 0.2, 0.45);
    vec3 color = ramp(1.7 * gas * lane - 0.25, 0x060620, 0x221458, 0x7A2488, 0xF0609C) + stars(point);
    color += hex(0x18B4D0) * 0.75 * glow(point.y + 0.5, 0.22);
    color = moon(moon(giant(color, point), point - vec2(-0.31, 0.76), 0.045, hex(0xC8E4FF)), point - vec2(0.33, -0.12), 0.026, hex(0xFFD0B8));

    for (int i = FIRST; i < 4; i++) {
        float near = float(i) / 3.0;
        float spires = squared(crags(point.x * (9.0 - 4.0 * near) + 13.0 * float(i))) * (0.16 + 2.2 * point.x * point.x * (0.5 + near));
        float below = -0.50 - 0.3 * near + spires * (1.0 - 0.3 * near) - point.y;
        vec3 rock = mix(hex(0x3880B0), hex(0x100C30), sqrt(near)) * (0.8 + 0.4 * clouds(point * vec2(24.0, 40.0)));
        rock += hex(0x28B0D0) * 0.3 * (1.0 - near) * smoothstep(0.0, 0.2, below) + hex(0xFFA890) * 0.4 * glow(below, 0.004);
        color = mix(color, rock, fill(-0.6 * below));
    }
    vec2 walker = point - vec2(-0.06, -0.745), side = vec2(abs(walker.x), walker.y);
    float suit = min(min(taper(side, vec2(0.012, -0.02), vec2(0.007, 0.04), 0.006, 0.008), rounded_box(walker - vec2(0.0, 0.06), vec2(0.017, 0.024), 0.008)),
                     min(taper(side, vec2(0.018, 0.074), vec2(0.027, 0.042), 0.006, 0.005), length(walker - vec2(0.0, 0.096)) - 0.014));
    color = mix(color, mix(hex(0xFFEEDD), hex(0x585C9C), saturate(0.5 + 30.0 * walker.x)), fill(suit));
    return mix(color, hex(0xE86A3C), fill(rounded_box(walker - vec2(0.0, 0.062), vec2(0.01, 0.015), 0.003)));
}
