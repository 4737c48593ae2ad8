// A new level's bricks fall onto the court in a wave from its middle, and all ride a blast's wave.
#include "games/bricks/wall_wave.glsl"

const float DROP_HEIGHT = 3.0, DROP_SECONDS = 0.35, DELAY_PER_UNIT = 0.04, DROP_TILT = 1.2;
const float WAVE_LIFT = 0.55, WAVE_TILT = 0.5, WAVE_HEAT = 0.6;

uniform float entry_age;

void move(inout Piece piece) {
    float delay = DELAY_PER_UNIT * length(piece.position.xy - vec2(0.0, 3.0));
    float left = squared(1.0 - saturate((entry_age - delay) / DROP_SECONDS));
    Swell swell = wall_wave(piece.position);
    piece.position.z += DROP_HEIGHT * left + WAVE_LIFT * swell.height;
    piece.tilt += vec2(DROP_TILT * left, 0.0) + WAVE_TILT * vec2(-swell.outward.y, swell.outward.x);
    piece.stretch *= 1.0 - left;
    piece.glow = max(piece.glow, WAVE_HEAT * swell.height * scene.flash);
}
