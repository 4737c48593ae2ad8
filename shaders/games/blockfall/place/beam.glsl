// A shaft of light: a tube that adds the most where the eye looks through the most of it.
// custom.x is its own number, from 0 to 1.
#define UNLABELLED
#define UNLIT

const float BEAM_LIGHT = 0.1;

void paint(inout Surface surface) {
    vec3 view = local_view(surface);
    float depth = saturate(dot(unit(view * vec3(1.0, 0.0, 1.0)), surface.local_normal));
    float side = view.z * surface.local_normal.x - view.x * surface.local_normal.z;
    float streak = grain(vec2(0.09 * side + surface.custom.x, 0.03 * surface.uv.y) + scroll(3, 5), 1.0).cloud;
    float ends = smoothstep(0.0, 16.0, surface.position.y) * falloff(0.4, 1.0, surface.uv.y);
    float clear_of_eye = smoothstep(40.0, 60.0, distance(surface.position, eye.position));
    vec3 color = mix(hue_of(to_light(picture_color(vec2(0.5, surface.custom.x), 0.1))), vec3(1.0, 0.8, 0.55), 0.65);
    surface.emission = color * BEAM_LIGHT * squared(depth * depth * 2.0 * streak) * ends * clear_of_eye * (1.0 + scene.excitement)
                     * (1.0 - 0.8 * flood() * flood_light());
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
