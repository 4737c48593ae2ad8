// Glowing plankton, drawn out into eddies round the field. More of it wakes as the field is cleared.
#include "games/mines/place/swell.glsl"

const int STREAKS = 90;

void drift(inout Mote mote) {
    vec3 streak = random3(uint(mote.index % STREAKS));
    float along = lap(mote.dice.x, 5.0 + 6.0 * mote.dice.z), across = squared(squared(mote.dice.y)), t = scene.phase;
    vec2 outward = rotation(TAU * streak.x + 0.7 * along)[0];
    vec2 at = outward / length(outward * outward) * (scene.framed + 0.4 + 11.0 * squared(streak.y) + 0.7 * across);
    for (int i = 0; i < 3; i++) at += 0.32 * sin(1.15 * at.yx + vec2(13.0, -17.0) * t + float(i));
    mote.position = vec3(at.x, 0.02, at.y);
    Swell swell = harbour_swell(mote.position);
    mote.position += swell.outward * mote.more_dice + vec3(0.0, 1.5 * swell.height * squared(mote.more_dice.y), 0.0);
    mote.radius = 0.005;
    vec3 color = mix(vec3(0.05, 0.8, 0.75), vec3(0.05, 0.25, 1.0), streak.z) * (0.15 + 0.35 * scene.growth) + swell.light;
    mote.light = color * 4.0 * along * (1.0 - along) * smoothstep(0.0, 0.6, off_field(at)) * (1.0 + 9.0 * step(0.99, mote.more_dice.x));
}
