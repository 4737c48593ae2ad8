// One point of a solid, as a material's `void paint(inout Surface surface)` may change it.
#include "lib/board.glsl"
#include "lib/color.glsl"

struct Surface {
    vec3 local;       // from the solid's centre, before stretching and turning
    vec3 half_size;
    vec3 position;    // on the board
    float face;       // 1 on the front face, 0 on the sides, -1 on the back
    float pixel;      // about how long a pixel is here
    float glow;
    vec4 custom;
    // The rest is the material's to set.
    vec3 normal;
    vec3 albedo;
    vec3 emission;    // the only light that can bloom
    float gloss;
    float alpha;      // for a translucent material
    float mask;       // 1 keeps sparks, debris and bloom off it, as they are kept off a label
};

// 1 inside a shape, 0 outside, with an edge one pixel wide.
float coverage(Surface surface, float signed_distance) {
    return saturate(0.5 - signed_distance / surface.pixel);
}

// A glowing line. Its edge is soft, since a hard one above 1 would come out jagged.
float filament(Surface surface, float signed_distance, float half_width) {
    float reach = half_width + 1.6 * surface.pixel;
    return squared(saturate(1.0 - squared(signed_distance / reach))) * min(1.0, 2.2 * half_width / reach);
}

// Bends the normal as if the face were a shallow cushion, so that light moves across it.
void cushion(inout Surface surface, float amount) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    surface.normal = normalize(surface.normal + vec3(across * amount, 0.0));
}
