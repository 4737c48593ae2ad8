// A new level's bricks fall onto the court in a wave from its middle.
uniform float entry_age;

void move(inout Piece piece) {
    float delay = 0.04 * length(piece.position.xy - vec2(0.0, 3.0));
    float left = squared(1.0 - saturate((entry_age - delay) / 0.35));
    piece.position.z += 3.0 * left;
    piece.tilt.x += 1.2 * left;
    piece.stretch *= 1.0 - left;
}
