// A broken shape dissolves: specks start where it was and are drawn out into curling threads.
#include "lib/particle.glsl"
#include "lib/speck.glsl"

const float DRIFT_SHARE = 0.3;  // of the way that the debris flies
const int CURL_STEPS = 3;

void place_vertex(int vertex) {
    Burst burst = this_burst();
    Particle p = this_particle;
    float reach = max(max(sprite.size.x, sprite.size.y), 8.0 * burst.size);
    vec3 birthplace = sprite.position + vec3((p.dice.xy - 0.5) * max(sprite.size, 0.5 * reach), 0.0);
    vec3 position = mix(birthplace, p.position, DRIFT_SHARE * p.dice.z * p.dice.z);
    float travel = 0.42 * reach * (1.0 - exp(-2.6 * p.age)), eddy = mod(float(burst.seed), 61.0);
    for (int i = 0; i < CURL_STEPS; i++) {
        position.xy += travel * current((position.xy - sprite.position.xy) * 2.6 / reach, eddy + p.age);
    }
    emit((to_light(sprite.color.rgb) + 0.05) * 1.3 * saturate(p.age * 9.0) * (1.0 - p.spent));
    gl_Position = p.alive ? board.to_clip * vec4(position, 1.0) : OFF_SCREEN;
}
