// Night over a harbour: a low moon out to sea, broken cloud, street lamps and the lighthouse.
#include "lib/grain.glsl"
#include "lib/random.glsl"
#include "games/mines/place/harbour.glsl"

#define KEY_FILTER
#define LOCAL_LIGHT
#define GLOWING_AIR

const vec3 MOON = vec3(0.8400, 0.1200, -0.5291);
const vec3 NIGHT_GLOW = vec3(0.015, 0.04, 0.085), FIELD_GLOW = vec3(0.01, 0.26, 0.3);
const float BEAM_TURNS = 30.0, BEAM_AT_REST = 1.0;  // in a period of the phase; radians

// 0 behind a menu, and in the pictures that ship.
float has_field() { return scene.signals.x; }

// How far a point is outside the field.
float off_field(vec2 point) { return rounded_box(point, scene.framed, 0.3); }

vec3 lighthouse() { return vec3(LIGHTHOUSE_X - slide(), LIGHTHOUSE_Y, LIGHTHOUSE_Z); }
float beam_angle() { return BEAM_AT_REST - BEAM_TURNS * scene.phase; }

// The lighthouse shows red after a loss.
vec3 beam_color() { return mix(vec3(1.0, 0.9, 0.66), vec3(1.0, 0.12, 0.08), smoothstep(0.4, 1.0, scene.tension)); }

// From 0 to 1: how squarely a beam passes over a point.
float under_beam(vec3 position) {
    vec2 offset = position.xz - lighthouse().xz;
    float aside = dot(offset, vec2(sin(beam_angle()), cos(beam_angle()))), apart = dot(offset, offset);
    return squared(saturate(1.0 - aside * aside / (0.3 + 0.022 * apart))) * apart / (12.0 + apart + 0.002 * apart * apart);
}

vec3 haze(vec3 direction) {
    float moonward = squared(squared(0.5 + 0.5 * dot(direction, MOON)));
    return vec3(0.008, 0.028, 0.075) + vec3(0.03, 0.06, 0.1) * moonward * moonward
         + vec3(0.045, -0.012, -0.02) * squared(squared(scene.tension)) + 0.04 * scene.excitement * jewel(scene.excitement_color);
}

float stars(vec3 direction) {
    vec2 grid = direction.xz / (1.0 + abs(direction.y)) * 130.0;
    vec3 dice = random3(grid, 3);
    return falloff(0.0, 0.1, length(fract(grid) - 0.2 - 0.6 * dice.xy)) * saturate(dice.z * 6.0 - 5.0);
}

vec3 sky(vec3 direction) {
    float up = abs(direction.y), from_moon = distance(direction, MOON);
    float halo = 1.0 / (1.0 + 60.0 * from_moon * from_moon);
    vec3 light = vec3(0.002, 0.010, 0.040) + MOONLIGHT * (0.3 * halo + 1.2 * stars(direction) * smoothstep(0.05, 0.3, up));
    float seas = grain(direction.zy * 2.5, 1.0).cloud;
    light += vec3(1.0, 1.0, 0.92) * (2.3 - 3.0 * min(seas, 0.65)) * falloff(0.028, 0.030, from_moon);

    // A ceiling of cloud, whose edges toward the moon are silver.
    vec2 ceiling = direction.xz / (up + 0.15) * 0.075 + scroll(-2, 1);
    float cloud = grain(ceiling).cloud, beyond = grain(ceiling + MOON.xz * 0.008).cloud;
    float cover = smoothstep(0.46, 0.66, cloud) * smoothstep(0.02, 0.1, up) * smoothstep(0.02, 0.12, from_moon);
    vec3 lining = MOONLIGHT * saturate(0.35 + 7.0 * (cloud - beyond)) * (0.04 + 1.0 * halo);
    light = mix(light, vec3(0.006, 0.018, 0.046) + lining, 0.9 * cover);
    return mix(light, haze(direction), direction.y < 0.0 ? 1.0 : exp(-11.0 * up));
}

// The field has the best of the moon, and the harbour is left more to its lamps.
vec3 key_filter(vec3 position) { return mix(vec3(1.3, 1.2, 1.05), vec3(0.35, 0.5, 0.72), saturate(off_field(position.xz))); }

// From a lamp at this offset, out to its reach.
float lamplight(vec3 offset, vec3 normal, float reach) {
    float apart = dot(offset, offset);
    return saturate(0.25 + 0.75 * dot(unit(offset), normal)) * squared(saturate(1.0 - apart / (reach * reach))) / (0.5 + apart);
}

vec3 local_light(vec3 position, vec3 normal) {
#if MESHES
    // Only the nearest lamp of the nearest row counts.
    float row = position.z < 0.0 ? QUAY_LAMP_Z : position.z < 2.0 * MARINA_Z ? MARINA_Z : FAR_LAMP_Z;
    float last = row == MARINA_Z ? LAMP_SPACING : QUAY_END;
    float along = LAMP_SPACING * floor(clamp(position.x, -QUAY_END, last) / LAMP_SPACING + 0.5);
    vec2 side = step(0.0, position.xz) * 2.0 - 1.0;
    vec3 beside = side.x > 0.0 ? vec3(JETTY_LAMP_X + slide(), LAMP_Y, side.y * JETTY_LAMP_Z) : vec3(MOLE_LAMP_X - slide(), LAMP_Y, MOLE_LAMP_Z);
    float calm = 1.0 - 0.55 * smoothstep(0.0, 3.0, abs(position.x) - scene.framed.x);  // behind the HUD's corners
    float lamps = calm * lamplight(vec3(along, LAMP_Y, row) - position, normal, 3.4) + lamplight(beside - position, normal, 3.6)
                + 0.3 * has_field() * lamplight(vec3(side * (scene.framed - 0.15), 0.45).xzy - position, normal, 2.2);
    // The town's streets light its walls from below.
    float streets = smoothstep(0.0, 1.0, max(QUAY_LAMP_Z - position.z, position.z - FAR_LAMP_Z)) * (1.0 - abs(normal.y))
                  * falloff(20.0, 45.0, length(position));
    lamps += 0.5 * lamplight(lighthouse() + vec3(0.8, -1.2, 1.3) - position, normal, 4.0);  // its own glare lights the tower
    float facing = saturate(0.55 + 0.6 * dot(unit(lighthouse() - position), normal));
    return LAMPLIGHT * (2.8 * lamps + (0.03 + 0.09 * scene.growth) * streets) + 0.7 * beam_color() * under_beam(position) * facing
         + NIGHT_GLOW + FIELD_GLOW * has_field() * (1.0 - 0.6 * scene.growth) * falloff(-0.5, 2.2, abs(off_field(position.xz)) + position.y);
#else
    return NIGHT_GLOW;
#endif
}

// From 0 to 1: the banks of mist that drift over the water, clear of the field.
float mist(vec2 point) {
    return smoothstep(0.42, 0.8, grain(point * vec2(0.011, 0.02) + scroll(-5, 1), 1.5).cloud) * smoothstep(0.0, 2.5, off_field(point));
}

vec3 glowing_air(vec3 position) {
    vec3 offset = position - lighthouse();
    float low = (0.08 * smoothstep(0.0, 1.0, off_field(position.xz)) + mist(position.xz)) * exp(-0.9 * position.y);
    return low * (0.012 * MOONLIGHT * vec3(0.4, 0.7, 1.0) + 0.05 * local_light(position, vec3(0.0, 1.0, 0.0)))
         + 0.06 * beam_color() / (1.0 + squared(3.0 * dot(offset, offset)));
}
