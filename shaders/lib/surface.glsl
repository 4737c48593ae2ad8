// One point of a solid, as a material's `void paint(inout Surface surface)` may change it.
// A material may define any of these words:
//   UNLABELLED  it never has a label
//   LABELLED_BACK  its label is on its back too
//   MATT        it is flat, which spares it bevels
//   UNLIT       it shows its emission alone
//   DISTANT     it takes no shadow and no event's light, which makes it much cheaper
//   MIRROR      it lies at y = 0 in the place, and reflects it. It cannot be `reflected` itself
// MESHES is 0 on the low tier, where a material should leave out its fine detail.
#include "lib/board.glsl"
#include "lib/place/atmosphere.glsl"

struct Surface {
    vec3 local;          // from the solid's centre, before stretching and turning
    vec3 local_normal;
    vec3 half_size;
    mat3 turn;           // from the solid's directions to the board's
    vec3 position;       // on the board
    float face;          // 1 on the front face, 0 on the sides, -1 on the back
    float pixel;         // about how long a pixel is here
    float glow;
    vec4 custom;
    vec2 uv;             // a model's
    float part;
    // The rest is the material's to set.
    vec3 normal;
    vec3 albedo;
    vec3 emission;
    float metal;
    float roughness;
    float specular;      // scales the reflection of what is not metal
    float highlight;     // scales the key light's, where a mirror shows the true lights
    float coat;          // a clear varnish over it all
    float translucency;  // light wraps round it, and shines through from behind
    float transmission;  // the share of it that is clear, and tinted by the albedo
    float thickness;     // how far light goes through what is clear, on the board
    float occlusion;     // the share of the sky that it sees
    float alpha;         // for a translucent material
    float mask;          // 1 keeps sparks, debris and bloom off it, as they are kept off a label
};

// Smooth plastic.
Surface plain_surface(vec3 position, vec3 normal, vec3 albedo) {
    return Surface(
        vec3(0.0), normal, vec3(0.0), mat3(1.0), position, 1.0, 0.0, 0.0, vec4(0.0), vec2(0.0), 0.0,
        normal, albedo, vec3(0.0), 0.0, 0.35, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0);
}

// From the surface to the eye, in the solid's own directions.
vec3 local_view(Surface surface) {
    return unit((eye.position - in_place(surface.position)) * mat3(board.to_place) * surface.turn);
}

// Leans the normal away from a rise in the surface, given along the solid's own axes.
void bump(inout Surface surface, vec3 slope) {
    vec3 rise = surface.turn * slope;
    surface.normal = unit(surface.normal - rise + surface.normal * dot(rise, surface.normal));
}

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
    vec2 across = surface.local.xy / max(surface.half_size.xy, 1e-6);
    bump(surface, vec3(-amount * across, 0.0));
}
