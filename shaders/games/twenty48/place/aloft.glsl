// Sky lanterns climb from the water, more of them as the best tile grows.
#include "games/twenty48/place/lake.glsl"

const float CLIMB = 60.0;

void move(inout Piece piece) {
    float own = TAU * piece.custom.x, t = scene.phase;
    float risen = fract(piece.custom.y + floor(3.0 + 3.0 * piece.custom.z) * t / TAU);
    piece.position += vec3(9.0 * risen * risen + 0.6 * sin(23.0 * t + 5.0 * own), CLIMB * risen, 0.0);
    piece.angle += 0.09 * sin(90.0 * t + 7.0 * own);
    float launched = smoothstep(0.0, 0.1, 0.15 + scene.growth - piece.custom.x);
    piece.stretch *= launched * smoothstep(0.0, 0.02, risen) * falloff(0.85, 1.0, risen);
    piece.glow *= 1.0 + 2.0 * lake_swell(piece.position).height * scene.flash;
}
