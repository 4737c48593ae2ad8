// Ribbed paper round a flame, in a wooden frame.
#define UNLABELLED
#define DISTANT

void paint(inout Surface surface) {
    vec3 paper = surface.albedo;
    float height = surface.local.y / (2.0 * surface.half_size.y);
    float fibre = grain(surface.uv * vec2(2.0, 0.5) + surface.custom.x).cloud;
    float rib = smoothstep(0.7, 1.0, wave(height * 62.0)) / (1.0 + 30.0 * surface.pixel);
    // The flame shows most where the paper is square to the eye.
    float flame = squared(saturate(dot(local_view(surface), surface.local_normal))) / (1.0 + 14.0 * squared(height - 0.38));
    bool is_paper = int(surface.part + 0.5) == PAPER;
    surface.albedo = is_paper ? 0.2 * paper : vec3(0.04, 0.018, 0.012);
    surface.roughness = 0.7;
    surface.emission = is_paper ? (paper * (0.4 + 1.5 * flame) + vec3(0.9, 0.55, 0.16) * flame * flame) * (0.65 + 0.7 * fibre) * (1.0 - 0.4 * rib)
                                : 0.03 * paper;
    surface.emission *= surface.glow;
}
