// Harbour water: a light chop that grows with the danger, rings of drizzle, and mist that lies on it.
#define UNLABELLED
#define MIRROR
#include "games/mines/place/swell.glsl"

// The slope of the ring that the last drop made in each cell of a grid.
vec2 drop_ring(vec2 point) {
    vec3 dice = random3(point, 7);
    vec2 offset = fract(point) - 0.35 - 0.3 * dice.xy;
    float age = 3.0 * fract(dice.z + 130.0 * scene.phase / TAU), front = length(offset) - 0.3 * age;
    return offset * wave(front * 60.0) * falloff(0.0, 0.09, abs(front)) * saturate(1.0 - age);
}

void paint(inout Surface surface) {
    vec2 at = surface.position.xz;
    Swell swell = harbour_swell(surface.position);
    Grain chop = grain(at * vec2(0.05, 0.075) + scroll(7, 11));
    Grain fine = grain(at * vec2(0.17, 0.26) + 0.12 * chop.slope + scroll(-19, 37));
    float sharp = 1.0 / (1.0 + 12.0 * surface.pixel), sheltered = has_field() * falloff(-0.3, 0.1, off_field(at));
    float crest = wave(5.0 * dot(at, unit(swell.outward).xz) - 1500.0 * scene.phase + 3.5 * chop.cloud);
    vec2 slope = (0.11 * chop.slope + 0.13 * fine.slope) * (1.0 + 0.5 * scene.tension) + 0.7 * sharp * drop_ring(at * 1.1)
               + 0.12 * swell.outward.xz * crest;
    bump(surface, vec3(slope.x, 0.0, slope.y) * (0.8 - 0.5 * sheltered));
    surface.specular = 7.0 - 4.0 * sheltered;  // more than water has, so that lamps show even when seen from above
    surface.roughness = 0.1 + 0.12 * sheltered;
    surface.highlight = 0.0;
    vec3 body = surface.albedo;
    surface.albedo *= 0.3;

    // The lamps and the beam glint on wavelets that lean to the eye, and the moon on its own side.
    vec3 lamps = local_light(surface.position, vec3(0.0, 1.0, 0.0));
    vec3 to_eye = unit(eye.position - surface.position), halfway = unit(scene.key_direction + to_eye);
    vec2 astray = 0.55 * halfway.xz + 2.2 * slope - vec2(0.0, 0.1);
    float glitter = falloff(0.0, 0.09, length(astray)) * smoothstep(0.02, 0.06, length(slope)) * sharp;
    float glint = smoothstep(-0.03, 0.09, dot(slope, unit(to_eye * vec3(1.0, 0.0, 1.0)).xz));
    float sparkle = squared(squared(saturate(crest))) * (0.25 + 2.0 * falloff(0.0, 0.2, abs(fine.slope.x)) * fine.wall);
    vec3 deep = body * (0.8 * squared(chop.cloud) + 0.7 * glint * glint);
    surface.emission = (1.0 - sheltered) * (deep + lamps * (0.015 + 0.55 * glint * glint) + 0.3 * MOONLIGHT * glitter + 0.3 * swell.light * sparkle)
                     + mist(at) * (0.02 * MOONLIGHT + 0.1 * lamps);
}
