// A wet night: the moon over the player's shoulder, and a city's glow on the cloud ahead.
#include "lib/grain.glsl"
#include "lib/random.glsl"
#include "games/bricks/place/blast.glsl"
#include "games/bricks/place/routes.glsl"

#define KEY_FILTER
#define LOCAL_LIGHT
#define GLOWING_AIR

const vec3 TO_CITY = vec3(0.39, 0.0, -0.9208), TO_MOON = vec3(-0.645, 0.3, 0.703);
const vec3 COURT_REACH = vec3(COURT_HALF_WIDTH - 0.4, COURT_HALF_HEIGHT, 0.1);  // its rails light the gantry
const float CLOUD_HEIGHT = 90.0;
const vec3 MOONLIGHT = vec3(0.30, 0.40, 0.72);

// Sodium lamps, which redden with danger.
vec3 lamplight() { return mix(vec3(1.0, 0.46, 0.13), vec3(1.0, 0.17, 0.08), squared(scene.tension)); }

vec3 city_glow() {
    return mix(vec3(0.42, 0.10, 0.24), vec3(0.55, 0.05, 0.06), squared(scene.tension)) * (0.7 + 0.6 * scene.growth);
}

// 1 where the eye sees a point past the court, and 0 through it or before it. Lights are dimmed by
// this, so that none is taken for a ball.
float clear_of_court(vec3 position) {
    const float LEAN = radians(COURT_LEAN_DEGREES);
    const vec3 UP = vec3(0.0, cos(LEAN), -sin(LEAN)), FRONT = vec3(0.0, sin(LEAN), cos(LEAN));
    vec3 from = eye.position - COURT, ray = position - eye.position;
    float before = dot(from, FRONT), closing = -dot(ray, FRONT);
    vec3 hit = from + ray * before / max(closing, 1e-3);
    float outside = max(abs(hit.x) - COURT_HALF_WIDTH, abs(dot(hit, UP)) - COURT_HALF_HEIGHT);
    return before > 0.0 && closing > 0.0 && eye.is_direct > 0.0 ? smoothstep(-0.5, 0.0, outside) : 1.0;
}

float cityward(vec3 direction) { return squared(squared(squared(0.5 + 0.5 * dot(direction, TO_CITY)))); }

vec3 haze(vec3 direction) {
    float near = squared(squared(cityward(direction)));
    return vec3(0.014, 0.034, 0.105) + 0.42 * city_glow() * near * exp(-9.0 * abs(direction.y))
         + 0.06 * scene.excitement * jewel(scene.excitement_color);
}

vec3 sky(vec3 direction) {
    float up = abs(direction.y), near = cityward(direction), from_moon = distance(direction, TO_MOON);
    vec3 light = mix(vec3(0.003, 0.005, 0.024), vec3(0.016, 0.055, 0.17), exp(-5.0 * up));
    light += city_glow() * near * near * 0.6 * exp(-10.0 * up);
    vec2 grid = direction.xz / (1.0 + up) * 150.0;
    vec3 dice = random3(grid, 2);
    light += falloff(0.0, 0.1, length(fract(grid) - 0.2 - 0.6 * dice.xy)) * saturate(dice.z * 12.0 - 11.0) * smoothstep(0.08, 0.3, up);
    light += vec3(0.7, 0.8, 1.0) * (2.4 * falloff(0.027, 0.029, from_moon) + 0.2 / (1.0 + 70.0 * from_moon * from_moon));

    // Broken cloud, lit from under by the city and by the play.
    vec2 ceiling = direction.xz / (up + 0.12) * 0.11 + scroll(3, 2);
    float cloud = grain(ceiling).cloud, wisps = grain(4.0 * ceiling + 0.1 * cloud).cloud - 0.5;
    float edge = saturate(0.4 + 4.0 * (cloud - grain(ceiling + TO_CITY.xz * 0.012).cloud) - wisps);
    cloud += 0.3 * wisps;
    vec3 lining = vec3(0.022, 0.030, 0.075) + 0.3 * city_glow() * near * exp(-4.0 * up)
                + 0.25 * MOONLIGHT / (1.0 + 14.0 * from_moon * from_moon) + 0.22 * scene.excitement * jewel(scene.excitement_color);
    vec3 blast = blast_light(COURT + direction * CLOUD_HEIGHT / (up + 0.12), vec3(0.0));
    light += 0.9 * blast * vec3(1.0, 0.6, 1.0) * exp(-14.0 * up);
    lining += 0.7 * blast * vec3(1.0, 0.6, 1.4);
    light = mix(light, vec3(0.007, 0.009, 0.028) + lining * edge, 0.9 * smoothstep(0.42, 0.7, cloud));
    return mix(light, haze(direction), direction.y < 0.0 ? 1.0 : exp(-30.0 * up));
}

// The court is floodlit. The rest has only the moon.
vec3 key_filter(vec3 position) {
    vec3 offset = position - COURT;
    return mix(MOONLIGHT, vec3(1.0), falloff(110.0, 400.0, dot(offset, offset)));
}

// The light of a road's lamps, at a point so far across, along and over it.
float lamps_over(Route route, vec2 on_road, float up) {
    float inner = half_width(route) - LAMP_REACH;
    float across = route.lanes > 1.0 ? abs(on_road.x) - inner : on_road.x - inner;
    float along = (fract(on_road.y / LAMP_SPACING) - 0.5) * LAMP_SPACING;
    float pool = 1.0 / squared(1.0 + (across * across + along * along) / 42.0);
    return pool * falloff(0.55 * LAMP_HEIGHT, LAMP_HEIGHT, abs(up));
}

float lamps_at(vec3 position) {
    return lamps_over(HIGHWAY, beside(HIGHWAY, position), position.y)
         + lamps_over(VIADUCT, beside(VIADUCT, position), position.y - VIADUCT.height);
}

vec3 local_light(vec3 position, vec3 normal) {
#ifdef BY_THE_ROAD
    vec3 to_court = clamp(position, COURT - COURT_REACH, COURT + COURT_REACH) - position;
    return 3.2 * lamplight() * lamps_at(position) * (0.6 + 0.4 * normal.y)
         + to_light(scene.accent) * (0.9 + 0.8 * dot(normal, unit(to_court))) / (1.0 + 0.3 * dot(to_court, to_court));
#else
    return 0.2 * lamplight() * saturate(-normal.y);
#endif
}

// Three searchlights sway over the city, more of them as it wakes.
float searchlights(vec3 direction) {
    vec2 from_city = vec2(cross(direction, TO_CITY).y, direction.y + 0.02);
    vec3 lean = vec3(-0.45, 0.05, 0.4) + 0.3 * sin(vec3(23.0, 31.0, 19.0) * scene.phase + vec3(0.0, 2.0, 4.0));
    float up = max(from_city.y, 0.0);
    vec3 off = (from_city.x - vec3(-0.03, 0.01, 0.05) - lean * up) / (0.002 + 0.07 * up);
    vec3 beams = smoothstep(vec3(-1.0, 0.1, 0.5), vec3(0.0, 0.3, 0.7), vec3(scene.growth)) * max(1.0 - off * off, 0.0);
    return dot(beams, beams) * smoothstep(0.0, 0.03, up) * exp(-11.0 * up) * step(0.0, dot(direction, TO_CITY));
}

// Banks of mist, which glow where they cross the roads.
vec3 glowing_air(vec3 position) {
    float mist = smoothstep(0.4, 0.75, grain(position.xz * 0.005 + scroll(5, 2), 2.0).cloud);
    vec3 light = 0.009 * lamplight() * lamps_at(position) + vec3(0.0012, 0.002, 0.0045) * mist * exp(-0.25 * abs(position.y));
    vec3 ray = position - eye.position;
    light = light * (0.15 + mist) + vec3(0.004, 0.007, 0.011) * searchlights(unit(ray)) * smoothstep(150.0, 190.0, length(ray));
    return light * mix(0.08, 1.0, clear_of_court(position));
}
