// Rails and the paddle: a strip of neon set along a bar. custom.x gives it bright tips as well.
#define UNLABELLED

void paint(inout Surface surface) {
    float reach = surface.half_size.x - 0.16;
    float from_strip = segment_distance(surface.local.xy, vec2(-reach, 0.0), vec2(reach, 0.0));
    float from_tip = surface.half_size.x - abs(surface.local.x);
    float tip = surface.custom.x * coverage(surface, from_tip - 0.3);
    float groove = surface.custom.x * coverage(surface, from_strip - 0.06);
    float chase = 0.7 + 0.3 * wave(surface.local.x * 0.9 - scene.phase * 240.0);
    vec3 neon = to_light(scene.accent) * (1.2 + 1.2 * scene.excitement);

    surface.albedo = mix(surface.albedo, vec3(0.9, 0.05, 0.4), tip) * (1.0 - 0.9 * groove);
    surface.emission = neon * surface.glow * chase * filament(surface, from_strip, 0.018) * step(0.5, surface.face)
                     + surface.albedo * tip * 0.7;
}
