#version 330
// A broken shape dissolves: specks start where it was and are drawn out into curling threads.
#include "lib/particle.glsl"
#include "lib/speck.glsl"

const float DRIFT_SHARE = 0.3;  // of the way that the debris flies
const int CURL_STEPS = 3;

void main() {
    Particle p = particle(gl_VertexID);
    float reach = max(max(in_aim.z, in_aim.w), 8.0 * in_flight.w);
    vec3 birthplace = in_birth.xyz + vec3((p.dice.xy - 0.5) * max(in_aim.zw, 0.5 * reach), 0.0);
    vec3 position = mix(birthplace, p.position, DRIFT_SHARE * p.dice.z * p.dice.z);
    float travel = 0.42 * reach * (1.0 - exp(-2.6 * p.age)), eddy = mod(in_run.z, 61.0);
    for (int i = 0; i < CURL_STEPS; i++) {
        position.xy += travel * current((position.xy - in_birth.xy) * 2.6 / reach, eddy + p.age);
    }
    emit((to_light(in_look.rgb) + 0.05) * 1.3 * saturate(p.age * 9.0) * (1.0 - p.spent));
    gl_Position = p.alive ? scene.view_projection * vec4(position, 1.0) : OFF_SCREEN;
}
