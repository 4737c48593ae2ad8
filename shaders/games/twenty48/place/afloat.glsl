// What floats bobs and wanders, and rides the wave. custom.x is its own number from 0 to 1.
#include "games/twenty48/place/lake.glsl"

void move(inout Piece piece) {
    float own = TAU * piece.custom.x, t = scene.phase;
    piece.position.xz += 0.5 * piece.custom.y * sin(vec2(11.0, 14.0) * t + own * vec2(1.0, 3.0));
    Swell swell = lake_swell(piece.position);
    piece.position.y += 0.45 * swell.height;
    piece.tilt.x += piece.custom.y * 0.045 * sin(150.0 * t + 5.0 * own) + 0.2 * swell.outward.z;
    piece.angle += piece.custom.y * 0.045 * sin(127.0 * t + 7.0 * own) - 0.2 * swell.outward.x;
    // More of them are lit as the best tile grows.
    float lit = smoothstep(0.0, 0.08, 0.45 + 0.65 * scene.growth - piece.custom.x);
    piece.glow *= mix(0.06, 1.0, lit) * (0.93 + 0.07 * sin(310.0 * t + 9.0 * own)) + 2.5 * swell.height * scene.flash;
}
