// All that is built or grows, by its part and its paint. Its own y is up, and custom.y varies it.
#define UNLABELLED
#include "games/mines/place/harbour.glsl"
#include "games/mines/place/swell.glsl"
#include "lib/grain.glsl"
#include "lib/random.glsl"

const vec3 PAINTS[7] = vec3[](
    vec3(0.66, 0.64, 0.58), vec3(0.50, 0.035, 0.03), vec3(0.03, 0.27, 0.18), vec3(0.62, 0.36, 0.06),
    vec3(0.06, 0.20, 0.45), vec3(0.62, 0.24, 0.18), vec3(0.02, 0.04, 0.10));
const vec3 GLASSES[7] = vec3[](
    vec3(5.0, 3.1, 1.3), vec3(5.0, 0.25, 0.15), vec3(0.1, 3.2, 1.3), vec3(4.5, 2.2, 0.2),
    vec3(0.4, 1.5, 5.0), vec3(4.0, 1.0, 1.5), vec3(1.3, 0.7, 0.22));

// The joints between blocks that are laid in courses, from 0 to 1, and a number for each block.
vec2 courses(vec2 point, float pixel) {
    point.x += 0.5 * floor(point.y);
    vec2 off = abs(fract(point) - 0.5);
    float joint = max(smoothstep(0.44 - pixel, 0.5, off.x), smoothstep(0.4 - pixel, 0.5, off.y));
    return mix(vec2(joint, random3(point, 1).x), vec2(0.3, 0.5), smoothstep(0.3, 0.9, pixel));
}

void paint(inout Surface surface) {
    int number = int(surface.part + 0.5) % AFLOAT, part = number % PAINT_STEP, paint = number / PAINT_STEP;
    vec3 at = surface.local, normal = surface.local_normal, own = random3(vec2(surface.uv.x, surface.custom.y), 2);
    Grain fine = grain(surface.custom.y + at * (part == LAND ? vec3(0.06) : part == TIMBER ? vec3(0.25, 0.25, 1.1) : vec3(0.45)), normal);
    vec3 rough = vec3(fine.slope, fine.slope.x - fine.slope.y);
    bool level = normal.y > 0.8;
    vec2 laid = part == ROOF ? vec2(surface.uv.x * 14.0, at.y * 13.0) : level ? at.xz * vec2(4.5, 6.5) : vec2(at.x + at.z, at.y) * vec2(3.0, 7.0);
    vec2 blocks = courses(laid, surface.pixel * (part == ROOF ? 12.0 : 5.0));
    // More of the town wakes as the field is cleared, and all of it as a wave passes.
    vec3 woken = harbour_swell(in_place(surface.position)).light;
    float lit = smoothstep(0.0, 0.05, 0.3 + 0.7 * scene.growth - own.x);

    surface.roughness = 0.7;
    surface.albedo = PAINTS[paint] * (0.6 + 0.8 * fine.cloud);
    if (part == STONE) {
        surface.albedo = vec3(0.20, 0.19, 0.19) * (0.25 + 0.6 * blocks.y + fine.cloud) * (1.0 - 0.7 * blocks.x);
        surface.roughness = 0.15 + 0.8 * fine.cloud;
        bump(surface, 0.4 * rough);
    } else if (part == ROCK) {
        surface.albedo = vec3(0.10, 0.105, 0.11) * (0.2 + 1.6 * fine.cloud);
        bump(surface, 1.2 * rough);
    } else if (part == TIMBER) {
        surface.albedo = mix(vec3(0.26, 0.15, 0.08), vec3(0.2, 0.17, 0.14), own.y) * (0.55 + 0.5 * own.x) * (0.1 + 1.8 * fine.cloud);
        bump(surface, 0.25 * rough);
    } else if (part == ENAMEL) {
        surface.albedo = mix(surface.albedo, vec3(0.12, 0.05, 0.025), smoothstep(0.66, 0.72, fine.cloud));
        surface.roughness = 0.4;
    } else if (part == ROOF) {
        surface.albedo = (paint % 2 == 0 ? vec3(0.30, 0.10, 0.06) : vec3(0.08, 0.10, 0.14)) * (0.3 + 0.5 * blocks.y + fine.cloud) * (1.0 - 0.65 * blocks.x);
        surface.roughness = 0.45;
    } else if (part == WINDOW) {
        vec2 off = abs(fract(surface.uv) - 0.5);
        float soft = 4.0 * surface.pixel, frame = smoothstep(0.38 - soft, 0.4 + soft, max(off.x, off.y));
        frame = max(frame, falloff(0.03, 0.04 + soft, min(off.x, off.y)) / (1.0 + 4.0 * soft));
        surface.albedo = mix(vec3(0.01), PAINTS[0], frame);
        surface.emission = (1.0 - frame) * (mix(LAMPLIGHT, vec3(1.0, 0.75, 0.4), own.y) * lit * (0.5 + own.z) * (1.6 - surface.uv.y) + woken);
        surface.roughness = 0.2;
    } else if (part == LAMP || part == BULB) {
        surface.albedo = vec3(0.05);
        surface.emission = GLASSES[paint] * (part == LAMP ? 1.0 : 0.6 * lit) + 2.0 * woken;
    } else if (part == IRON) {
        surface.albedo = vec3(0.035, 0.035, 0.04) * (0.4 + 1.2 * fine.cloud);
        surface.roughness = 0.35;
    } else if (part == ROPE) {
        surface.albedo = vec3(0.42, 0.32, 0.18) * (0.8 + 0.3 * wave(90.0 * (at.x + at.y + at.z)) / (1.0 + 60.0 * surface.pixel));
    } else if (part == LAND) {
        surface.albedo = vec3(0.010, 0.028, 0.026) * (0.1 + fine.cloud + 2.0 * fine.wall);
        // Far houses are only their lights.
        vec3 plot = random3(at.xz * 0.3, 4);
        float spark = falloff(0.0, 0.12 + 0.3 * surface.pixel, 3.3 * length(fract(at.xz * 0.3) - 0.3 - 0.4 * plot.xy));
        surface.emission = LAMPLIGHT * 2.0 * spark * step(plot.z, 0.3 - 0.03 * at.y) * step(0.7, normal.y);
        surface.specular = 0.1;
        bump(surface, 2.0 * rough);
    }
    // Weed darkens the tide line.
    surface.albedo *= mix(vec3(0.2, 0.3, 0.2), vec3(1.0), smoothstep(0.0, 0.1, at.y + 0.2 * (fine.cloud - 0.5)));
}
