// A stone that has come away. custom.xyz is its drift, and custom.w its looseness; at 1 it circles
// the hall. Stones draw together as the level rises, tremble in danger, and close up in a flood.
#include "lib/random.glsl"

const float WANDER = 1.5, TUMBLE_RADIANS = 0.45, BOB = 0.7, TREMOR = 0.12, WAVE_PUSH = 4.5;

void move(inout Piece piece) {
    vec3 dice = random3(piece.position.xz * 7.0, int(piece.position.y * 5.0)) * 2.0 - 1.0;
    float loose = piece.custom.w, circling = step(1.0, loose), t = scene.phase;
    float apart = mix(1.2, 0.4, scene.growth) * (1.0 - 0.96 * flood_light() * smoothstep(0.2, 1.0, flood()));
    Swell swell = hall_swell(piece.position);
    piece.position += apart * (piece.custom.xyz * (1.0 + 0.06 * sin(45.0 * t + 0.05 * piece.position.x))
                             + loose * (WANDER * dice * vec3(1.0, 0.2, 1.0) + BOB * sin(vec3(37.0, 53.0, 41.0) * t + 9.0 * dice)));
    piece.position += loose * (WAVE_PUSH * swell.outward + TREMOR * squared(scene.tension) * sin(3100.0 * t + 9.0 * dice));
    piece.position.xz = rotation(circling * t) * piece.position.xz;
    vec3 turn = loose * TUMBLE_RADIANS * (apart * sin(23.0 * t + 5.0 * dice.zxy) + 1.5 * swell.height * dice);
    piece.tilt += turn.xy + circling * t * floor(9.0 * dice.xy);
    piece.angle += turn.z;
    piece.glow *= 0.5 + 0.8 * scene.growth + (5.0 * swell.height + scene.excitement) * scene.flash;
    piece.custom = vec4(dice, swell.height * scene.flash);
}
