// Lit mist, which is brightest where the eye looks through most of it: a beam, or as part 1 the
// glare round a lamp.
#define UNLABELLED
#define UNLIT

const float OVER_FIELD = 0.5;  // its share of light there, which leaves the digits their contrast

void paint(inout Surface surface) {
    vec3 at = surface.position, view = local_view(surface);
    float through = saturate(dot(unit(view * vec3(0.2, 1.0, 1.0)), surface.local_normal));
    float out_by = length(surface.local);
    float wisps = grain(at.xz * 0.025 + at.y * 0.02 + scroll(-11, 3)).cloud;
    vec2 behind = at.xz + (at.xz - eye.position.xz) * at.y / max(eye.position.y - at.y, 0.1);
    float power = squared(through * through) * (0.2 + 1.6 * wisps) * falloff(0.6, 1.0, surface.uv.y) * smoothstep(0.0, 0.8, at.y);
    power *= mix(OVER_FIELD, 1.0, smoothstep(-1.0, 1.0, off_field(behind)));
    float rim = 1.0 - squared(dot(view, surface.local_normal));
    float glare = squared(1.0 - rim) * surface.glow / (1.0 + 70.0 * rim) * smoothstep(0.0, 0.2, at.y);
    surface.emission = surface.albedo * (surface.part > 0.5 ? glare : power * (0.11 + 0.55 / (1.0 + 0.25 * out_by * out_by)));
    surface.albedo = vec3(1.0);
    surface.transmission = 1.0;
}
