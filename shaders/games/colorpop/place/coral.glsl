// Corals, sponges and seagrass, by their part. Their tips are pale, and glow when the reef wakes.
#define UNLABELLED
#define DISTANT
#include "games/colorpop/place/reef.glsl"

vec3 pigment(float own) {
    vec3 warm = mix(vec3(0.62, 0.07, 0.20), vec3(0.70, 0.26, 0.05), smoothstep(0.2, 0.45, own));
    vec3 cool = mix(vec3(0.30, 0.10, 0.58), vec3(0.08, 0.42, 0.36), smoothstep(0.72, 0.88, own));
    return own < 0.55 ? warm : cool;
}

void paint(inout Surface surface) {
    int part = int(surface.part);
    // Rounded, since it is interpolated, and a hash would magnify the error.
    float own = (floor(fract(surface.part) * 64.0) + 0.5) / 64.0, along = saturate(surface.uv.y);
    vec3 at = surface.position, color = pigment(own);
    Grain fine = grain(at * (part == BRAIN ? 0.07 : 0.3), surface.normal);
    float polyp = smoothstep(0.2, 0.5, fine.wall), lit = smoothstep(0.6, 1.0, along);
    if (part == BRAIN) {
        // The contours of a smooth swell wind as its ridges do.
        lit = 0.5 + 0.5 * wave(60.0 * fine.slope.x) / (1.0 + 10.0 * surface.pixel);
        color *= 0.25 + 0.65 * lit;
        lit *= 0.6 * lit * along;
    } else if (part == PLATE) {
        color *= 0.55 + 0.12 * wave(30.0 * along + 6.0 * fine.cloud);
        lit = smoothstep(0.82, 1.0, along);
    } else if (part == GRASS) {
        color = vec3(0.07, 0.26, 0.08);
        lit *= 0.4;
    }
    surface.albedo = mix(color * (0.3 + 0.7 * along) * (0.75 + 0.5 * polyp), 0.7 * sqrt(color), 0.6 * lit) * through_water(at);
    bump(surface, 1.1 * vec3(fine.slope, fine.slope.x - fine.slope.y));
    surface.translucency = part == FAN || part == TENTACLE || part == GRASS ? 0.6 : 0.12;
    surface.roughness = 0.7;
    surface.specular = 0.2;
    float throb = 0.85 + 0.15 * wave(150.0 * scene.phase - 5.0 * along + 40.0 * own);
    float glow = woken(at, fract(7.0 * own)) * throb + 1.2 * reef_swell(at).height * scene.flash;
    surface.albedo *= 0.3 + 0.7 * daylight();
    surface.emission = 0.06 * surface.albedo + glow * living_light(own) * (0.25 * along * along + lit * (0.7 + 0.8 * polyp));
}
