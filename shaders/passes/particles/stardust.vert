#version 330
// Rivers of fine dust that fold like silk behind the board, coloured by the backdrop under them.
#include "lib/random.glsl"
#include "lib/speck.glsl"

const int RIVERS = 7, FOLD_STEPS = 4;
const float TOTAL_LIGHT = 40000.0;

uniform sampler2D backdrop_map;
uniform int count;

void main() {
    vec3 dice = random3(uint(gl_VertexID)), fine = random3(uint(gl_VertexID) + 0x9e3779b9u);
    float river = float(gl_VertexID % RIVERS);
    float laps = 9.0 + floor(dice.z * 9.0);
    float along = fract(dice.x + fine.x / 1024.0 + scene.phase / TAU * laps);
    // Most of the dust lies along one bank of its river, which gives each a crisp edge.
    float across = squared(squared(dice.y + fine.y / 1024.0));
    vec2 point = vec2(along - 0.5, (river + 0.5 + 0.9 * across) / float(RIVERS) - 0.55)
               * (scene.screen_size + vec2(0.7, 0.2));
    for (int i = 0; i < FOLD_STEPS; i++) {
        point += 0.052 * current(point * 3.4 + vec2(0.9 * river, 1.5 * across), scene.phase * 14.0);
    }
    vec2 uv = point / scene.screen_size + 0.5;
    vec3 under = to_light(textureLod(backdrop_map, uv, 0.0).rgb);
    vec3 color = under / (strongest(under) + 0.02);
    float sparkle = 1.0 + 7.0 * step(0.995, fine.z);
    emit(color * sparkle * (1.0 + 0.8 * scene.excitement) * TOTAL_LIGHT / float(count));
    gl_Position = vec4(uv * 2.0 - 1.0, 0.9999, 1.0);
}
