// A rose window over three lancets, with the sun behind the glass.
const vec2 ROSE = vec2(0.0, 0.42);
const float ROSE_RADIUS = 0.45;
const int RUBY = 0xF01840, AMBER = 0xFFB420, COBALT = 0x1848F0, SKY = 0x30B8FF, EMERALD = 0x10C070, VIOLET = 0x9030E0, PEARL = 0xFFF4C8;

struct Glazing {
    vec3 color;
    float lead;     // distance to the nearest strip of lead
    float opening;  // signed distance to the stone, negative in the glass
};

void inlay(inout Glazing glass, float shape, int color) {
    glass.lead = shape < 0.0 ? -shape : min(glass.lead, shape);
    if (shape < 0.0) glass.color = hex(color);
}

// The point, turned into the first of `count` mirrored sectors.
vec2 folded(vec2 point, float count, float shift) {
    float angle = abs(fract(angle_of(point.yx) / TAU * count + shift + 0.5) - 0.5) * TAU / count;
    return length(point) * vec2(sin(angle), cos(angle));
}

// A pointed leaf along y.
float leaf(vec2 point, float half_length, float half_width) {
    float radius = (squared(half_length) + squared(half_width)) / (2.0 * half_width);
    return length(vec2(abs(point.x) + radius - half_width, point.y)) - radius;
}

void flower(inout Glazing glass, vec2 local, float radius, float petals, int outer, int inner) {
    inlay(glass, length(folded(local, petals, 0.0) - vec2(0.0, 0.58 * radius)) - 0.38 * radius, outer);
    inlay(glass, length(local) - 0.3 * radius, inner);
}

void rose(inout Glazing glass, vec2 local) {
    vec2 spoke = folded(local, 12.0, 0.0), between = folded(local, 12.0, 0.5);
    float petal = leaf(spoke - vec2(0.0, 0.235), 0.135, 0.052), roundel = length(between - vec2(0.0, 0.362)) - 0.066;
    float hub = length(local) - 0.092, bud = length(spoke - vec2(0.0, 0.41)) - 0.022, spark = leaf(between - vec2(0.0, 0.135), 0.034, 0.009);
    glass.opening = min(min(petal, roundel), min(hub, min(bud, spark)));
    if (roundel < 0.0) glass.color = mix(glass.color, hex(VIOLET), 0.55);
    inlay(glass, leaf(spoke - vec2(0.0, 0.225), 0.1, 0.03), RUBY);
    inlay(glass, leaf(spoke - vec2(0.0, 0.2), 0.05, 0.015), AMBER);
    inlay(glass, length(spoke - vec2(0.0, 0.29)) - 0.017, PEARL);
    flower(glass, between - vec2(0.0, 0.362), 0.055, 6.0, SKY, AMBER);
    inlay(glass, min(bud, spark), EMERALD);
    inlay(glass, hub, RUBY);
    inlay(glass, leaf(spoke - vec2(0.0, 0.05), 0.042, 0.012), AMBER);
    inlay(glass, length(local) - 0.028, PEARL);
}

void lancets(inout Glazing glass, vec2 point) {
    float column = clamp(round(point.x / 0.29), -1.0, 1.0), spring = -0.25 - 0.02 * abs(column);
    vec2 local = vec2(point.x - 0.29 * column, point.y - spring);
    glass.opening = max(leaf(vec2(local.x, max(local.y, 0.0)), 0.19, 0.112), -0.92 - point.y);
    float row = clamp(round(local.y / 0.19), -3.0, 0.0);
    vec2 medallion = local - vec2(0.0, 0.19 * row + 0.01);
    bool odd = mod(row + column, 2.0) > 0.5;
    inlay(glass, leaf(vec2(abs(local.x) - 0.045, mod(local.y - 0.01, 0.19) - 0.095).yx, 0.04, 0.014), EMERALD);
    inlay(glass, -glass.opening - 0.018, mod(local.y, 0.07) < 0.035 ? AMBER : RUBY);
    inlay(glass, length(medallion) - 0.078, PEARL);
    inlay(glass, length(medallion) - 0.069, odd ? RUBY : EMERALD);
    flower(glass, medallion, 0.064, odd ? 4.0 : 6.0, odd ? AMBER : VIOLET, odd ? SKY : PEARL);
}

vec3 picture(vec2 point) {
    vec3 shards = mosaic(vec2(abs(point.x), point.y) * 38.0);
    Glazing glass = Glazing(mix(hex(COBALT), hex(SKY), squared(shards.z) * 0.7), (shards.y - shards.x) / 76.0 + 0.0008, 1.0);
    float from_rose = length(point - ROSE);
    if (from_rose < ROSE_RADIUS + 0.02) rose(glass, point - ROSE);
    else lancets(glass, point);

    float sun = glow(length(point - ROSE - vec2(-0.06, 0.05)), 0.4);
    vec3 light = glass.color * (0.62 + 0.3 * shards.z + 0.3 * clouds(point * 50.0) + 0.3 * sun) * (0.72 + 0.28 * smoothstep(0.0, 0.012, glass.lead));
    light *= 1.0 - 0.92 * stroke(glass.lead, 0.0018);

    vec2 course = vec2(point.x * 6.0 + 0.5 * floor(point.y * 13.0), point.y * 13.0), joint = abs(fract(course) - 0.5);
    float masonry = smoothstep(0.03, 0.04, min(glass.opening, from_rose - ROSE_RADIUS));
    vec3 stone = hex(0x2A2240) * (0.55 + 0.6 * clouds(point * 30.0));
    stone *= mix(1.0, (0.7 + 0.4 * random3(course, 2).x) * falloff(0.44, 0.52, max(joint.x - 0.02, joint.y)), masonry);
    stone += hex(0x6A58B8) * (0.5 * glow(glass.opening - 0.007, 0.003) + 0.22 * glow(glass.opening, 0.03) + 0.4 * glow(from_rose - ROSE_RADIUS - 0.012, 0.004));
    vec3 color = mix(stone, light, fill(glass.opening));
    vec2 from_sun = point - vec2(-0.3, 1.1);
    return color + hex(0xFFD0A0) * (0.13 * sun * sun + 0.1 * smoothstep(0.4, 0.8, value_noise(vec2(from_sun.x / from_sun.y * 16.0, 0.0))) * falloff(0.0, 0.7, point.y));
}
