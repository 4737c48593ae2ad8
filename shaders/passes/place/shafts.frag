#version 330
// The light that the air scatters toward the eye, summed along each ray as far as a solid.
#include "lib/depth.glsl"
#include "lib/place/atmosphere.glsl"
#include "lib/place/shadow.glsl"

const int STEPS = 28;
const float FORWARD = 0.45;  // how much of it goes on the way that it came

in vec2 v_uv;

out vec4 out_color;

void main() {
    vec3 ray = eye.rays * vec3(2.0 * v_uv - 1.0, 1.0), direction = normalize(ray);
    float reach = min(length(ray) * eye.focal_distance / nearness(v_uv), scene.shaft_reach);
    // The air before the board is kept clear.
    float start = min(scene.fog_start, reach), stride = (reach - start) / float(STEPS);
    float spread = 1.0 + FORWARD * FORWARD - 2.0 * FORWARD * dot(direction, scene.key_direction);
    vec3 scattered = scene.key_light * scene.shaft_density * (1.0 - FORWARD * FORWARD) / (spread * sqrt(spread));
    vec3 light = vec3(0.0);
    for (int i = 0; i < STEPS; i++) {
        vec3 position = eye.position + direction * (start + stride * (float(i) + pixel_noise(gl_FragCoord.xy)));
        light += scattered * key_filter(position) * key_shadow(position);
#ifdef GLOWING_AIR
        light += glowing_air(position);
#endif
    }
    out_color = vec4(max(light * stride, 0.0), 1.0);
}
