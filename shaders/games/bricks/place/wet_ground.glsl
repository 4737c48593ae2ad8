// Wet asphalt with puddles in its ruts, and the water of the bay.
#define UNLABELLED
#define MIRROR
#define DISTANT
#include "games/bricks/place/markings.glsl"

const float STREAK_NARROWNESS = 20.0;

// The long streaks that the next few lamps leave on a wet road.
float lamp_streaks(Surface surface, float puddle) {
    vec3 mirrored = reflect(unit(surface.position - eye.position), surface.normal);
    float sum = 0.0, first = floor(surface.uv.y / LAMP_SPACING) + 0.5;
    for (int i = 0; i < 6; i++) {
        float along = (first - sign(mirrored.z) * float(i / 2)) * LAMP_SPACING;
        vec3 lamp = on_route(HIGHWAY, along, (half_width(HIGHWAY) - LAMP_REACH) * float(i % 2 * 2 - 1));
        vec3 to_lamp = unit(lamp + vec3(0.0, LAMP_HEIGHT, 0.0) - surface.position);
        vec2 off = vec2(STREAK_NARROWNESS * cross(to_lamp, mirrored).y, mix(3.5, 8.0, puddle) * distance(to_lamp, mirrored));
        sum += falloff(LAMP_SPACING, 2.5 * LAMP_SPACING, abs(along - surface.uv.y)) / squared(1.0 + dot(off, off));
    }
    return sum;
}

void paint(inout Surface surface) {
    vec3 at = surface.position;
    bool is_road = int(surface.part + 0.5) == ASPHALT;
    Grain broad = grain(is_road ? surface.uv * vec2(0.03, 0.012) : at.xz * vec2(0.008, 0.022) + scroll(3, 8));
    Grain fine = grain(at.xz * (is_road ? 0.35 : 0.06) + (is_road ? vec2(0.0) : scroll(-11, 17)));
    float paint = markings(HIGHWAY, surface.uv) * (0.5 + fine.cloud);
    vec2 slope = 0.06 * broad.slope + 0.09 * fine.slope;
    surface.albedo = vec3(0.002, 0.004, 0.01);
    surface.roughness = 0.1;
    surface.specular = 5.0;
    surface.highlight = 0.0;
    float puddle = 0.0, wet = 0.0;
    if (is_road) {
        float rut = 0.5 + 0.5 * wave((abs(surface.uv.x) - MEDIAN_HALF) * 2.0 * TAU / LANE_WIDTH - 0.25 * TAU);
        float verge = smoothstep(0.0, 0.6, abs(surface.uv.x) - half_width(HIGHWAY));
        wet = 1.0 - verge;
        puddle = smoothstep(0.5, 0.62, broad.cloud + 0.1 * rut) * wet;
        surface.albedo = mix(vec3(0.03, 0.034, 0.046) * (0.45 + 0.7 * fine.cloud + 0.7 * fine.wall) * (1.0 - 0.6 * puddle), vec3(0.55), paint);
        surface.albedo = mix(surface.albedo, vec3(0.03, 0.04, 0.025) * (0.3 + 2.0 * fine.wall), verge);
        surface.roughness = mix(0.4, 0.14, puddle);
        surface.specular = mix(4.0, 8.0, puddle) * wet;
        slope = fine.slope * mix(0.16, 0.02, puddle);
    }
    float clear = clear_of_court(at);
    surface.occlusion = mix(0.55, 1.0, clear);
    bump(surface, vec3(slope.x, 0.0, slope.y));
    // Only the ripples that face the court catch its blast.
    float glint = squared(saturate(0.4 + 14.0 * dot(surface.normal.xz, unit(COURT - at).xz)));
    surface.emission = (is_road ? 0.4 * surface.albedo : vec3(0.07 * glint)) * blast_light(at, surface.normal);
    if (is_road) surface.emission += lamplight() * lamp_streaks(surface, puddle) * wet * (0.6 + puddle) * mix(0.15, 1.0, clear);
}
