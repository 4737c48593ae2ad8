// The net of light that waves throw on whatever lies under them, from 0 to about 1.
#include "lib/math.glsl"
#include "lib/scene.glsl"

float caustics(vec2 point, float t) {
    vec2 bent = point + 0.55 * wave(point.yx * 0.83 + vec2(t * 47.0, t * -38.0));
    float a = wave(bent.x * 1.7 + t * 31.0) + wave(dot(bent, vec2(-0.85, 1.47)) + t * 43.0)
            + wave(dot(bent, vec2(-0.85, -1.47)) - t * 26.0);
    return 1.0 / (1.0 + 14.0 * squared(a - 0.35));
}

float caustics(vec2 point) { return caustics(point, scene.phase); }
