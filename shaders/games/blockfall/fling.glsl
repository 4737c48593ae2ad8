// A cleared cell flies out past the camera's side. custom.w is its birth, and custom.z its seed.
#include "lib/random.glsl"

const float GRAVITY = 20.0;
const float SLOWEST = 15.0, FASTEST = 56.0;  // cells a second, toward the camera

void move(inout Piece piece) {
    vec3 dice = random3(uint(piece.custom.z)), spin = random3(uint(piece.custom.z) + 977u) * 2.0 - 1.0;
    float age = age_since(piece.custom.w), flown = (1.0 - exp(-2.2 * age)) / 2.2;
    float outward = sign(piece.position.x) * (6.0 + 9.0 * dice.x) + 1.7 * piece.position.x;
    piece.position += vec3(outward, 3.0 + 15.0 * dice.y, mix(SLOWEST, FASTEST, dice.z)) * flown;
    piece.position.y -= 0.5 * GRAVITY * age * age;
    piece.tilt = 11.0 * spin.xy * age;
    piece.angle = 7.0 * spin.z * age;
    piece.stretch *= falloff(0.45, 1.0, age / FLIGHT_SECONDS) * (1.0 - 0.25 * saturate(8.0 * age));
    piece.glow = 1.6 * exp(-5.0 * age) * scene.flash;
    piece.custom.y = 0.6 * exp(-24.0 * age);
}
