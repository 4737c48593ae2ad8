// A tile is ceramic, then enamel, glass, gold and light as its rank, in custom.x, climbs.
// Its middle keeps the palette's brightness, on which the contrast of the digits rests.
#define LABELLED_BACK
#include "lib/grain.glsl"

const vec3 GOLD = vec3(1.0, 0.70, 0.26);
const float WIRE_INSET = 0.085, WIRE_RADIUS = 0.09;

// A rounded gold wire that runs round the face.
void inlay_wire(inout Surface surface, float outside, float half_width) {
    float wire = coverage(surface, abs(outside) - half_width) * step(0.5, surface.face);
    surface.albedo = mix(surface.albedo, GOLD, wire);
    surface.emission = mix(surface.emission, 0.16 * GOLD, wire);
    surface.metal = mix(surface.metal, 0.75, wire);
    surface.transmission *= 1.0 - wire;
}

// A crazed glaze that pools on the face and wears thin on the edges.
void ceramic(inout Surface surface, Grain glaze, float edge) {
    float craze = falloff(0.0, 0.05 + 6.0 * surface.pixel, glaze.wall) / (1.0 + 90.0 * surface.pixel);
    surface.albedo *= (0.72 + 0.55 * glaze.cloud) * (1.0 - 0.55 * craze);
    surface.albedo = mix(surface.albedo, 0.35 * sqrt(surface.albedo) + 0.14, 0.45 * edge);
    bump(surface, vec3(0.05 * glaze.slope, 0.0));
    surface.roughness = 0.3;
}

// Clear colour over metal that is turned in waving rays.
void enamel(inout Surface surface, float border) {
    vec2 point = surface.local.xy;
    float radius = length(point), field = step(border, 0.0);
    float ray = MESHES == 0 ? 0.0 : wave(angle_of(point) * 36.0 + 1.6 * wave(radius * 60.0)) * saturate(radius / (surface.pixel * 45.0) - 0.25);
    float sheen = squared(dot(point, vec2(-0.6, 0.8))) / (radius * radius + 0.01);
    surface.albedo *= mix(0.6, 0.68 + 0.16 * ray + 0.45 * sheen, field);
    surface.metal = 0.25;
    surface.roughness = 0.45;
    surface.specular = 0.3;
}

// Dark and clear where it is thick, with the far edges showing through, and bubbles deep inside.
void glass(inout Surface surface, Grain deep, vec2 far_side, float edge) {
    vec3 color = surface.albedo;
    float inner = rounded_box(far_side, surface.half_size.xy - 0.1, 0.1);
    float bubble = smoothstep(0.42, 0.5, deep.wall) * (1.0 - 0.8 * smoothstep(0.5, 0.6, deep.wall));
    // Light comes in at the upper left, and gathers along the edges opposite.
    float gathered = smoothstep(-0.2, 0.4, dot(far_side, vec2(0.5, -0.85)));
    float wall = falloff(0.0, 0.025, abs(inner)), thick = smoothstep(-0.02, 0.03, inner);
    float middle = surface.custom.x > GLASS_RANK + 0.5 ? 0.9 : 0.62;  // brighter under dark digits
    float swirl = falloff(0.0, 0.05, abs(deep.cloud - 0.5));
    surface.emission = color * (mix(middle, 0.1 + 0.75 * gathered, thick) * (1.0 - 0.8 * edge) + 0.12 * swirl)
                     + sqrt(color) * (0.12 * bubble + wall * (0.08 + 0.6 * gathered) + 0.7 * edge * gathered * gathered);
    surface.transmission = 0.88;
    surface.roughness = 0.05;
    surface.specular = 2.0;
}

// Beaten with a small hammer, and burnished on the edges.
void gold(inout Surface surface, Grain beaten, float edge) {
    surface.albedo = mix(surface.albedo, GOLD, 0.6);
    bump(surface, vec3(0.3 * beaten.slope * (1.0 - edge), 0.0));
    surface.metal = 0.7;
    surface.roughness = mix(0.36, 0.2, edge);
    surface.emission = surface.albedo * (0.14 + 0.2 * beaten.wall);
}

// Slow fire behind a pane, in a cage of gold.
void fire(inout Surface surface, Grain deep, float border) {
    vec3 color = surface.albedo;
    float pane = coverage(surface, border) * step(0.5, abs(surface.face));
    float vein = falloff(0.0, 0.16, abs(deep.cloud - 0.5));
    float side = falloff(0.02, 0.05, abs(surface.local.z));
    surface.emission = color * (pane * (0.85 + 0.7 * vein + 1.6 * smoothstep(-0.09, 0.0, border)) + 3.0 * side) + pane * 0.22 * vein * vein + 0.14 * GOLD;
    surface.albedo = mix(GOLD, 0.1 * color, pane);
    surface.metal = 0.8 * (1.0 - pane);
    surface.roughness = 0.25;
}

void paint(inout Surface surface) {
    float rank = surface.custom.x;
    vec3 color = surface.albedo;
    float edge = smoothstep(0.1, 0.5, abs(surface.face)) * falloff(0.8, 0.99, abs(surface.face));
    float border = rounded_box(surface.local.xy, surface.half_size.xy - WIRE_INSET, WIRE_RADIUS);
    // Glass and fire have their grain under the face, so that it shifts as the eye moves.
    bool is_fire = rank > GOLD_RANK + 0.5, is_deep = rank > GLASS_RANK - 0.5 && abs(rank - GOLD_RANK) > 0.5;
    Grain detail = Grain(0.42, vec2(0.0), 0.3);
#if MESHES
    vec2 point = surface.local.xy + surface.local_normal.xy * (surface.half_size.z - abs(surface.local.z));
    point -= is_deep ? 0.16 * local_view(surface).xy + 0.2 * surface.local_normal.xy : vec2(0.0);
    detail = grain(point * (rank > GLASS_RANK - 0.5 ? 0.26 : 0.62) + surface.custom.y + (is_fire ? scroll(7, -11) : vec2(0.0)));
    surface.coat = 1.0;
#else
    vec2 point = surface.local.xy;
#endif
    cushion(surface, 0.07);
    if (rank < ENAMEL_RANK - 0.5) {
        ceramic(surface, detail, edge);
    } else if (rank < GLASS_RANK - 0.5) {
        enamel(surface, border);
        inlay_wire(surface, border, 0.007);
    } else if (rank < GOLD_RANK - 0.5) {
        glass(surface, detail, point, edge);
    } else if (rank < GOLD_RANK + 0.5) {
        gold(surface, detail, edge);
    } else {
        fire(surface, detail, border);
    }
    // A merge flares on the bevel alone, so that the face never washes out its digits.
    surface.emission += color * surface.glow * edge;
}
