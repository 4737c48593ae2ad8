// Jellies are metaballs. Each adds a mound to a height field that it shares with its kin, and
// paints the part of the sum to which it gives the most, so a group shows no seam.
#define UNLABELLED
#define MATT
#include "games/colorpop/kin_scale.glsl"
#include "games/colorpop/marks.glsl"

const float REACH = 0.89;       // of a mound, in cells
const float SKIN = 0.375;       // the level of the field that is the jelly's outline
const float PLUMPNESS = 3.5;    // lower is rounder
const float QUIVER = 0.011;     // cells
const vec3 WINDOW = vec3(-0.42, 0.60, 0.68);  // the normal that mirrors the key light

flat in vec4 v_self;
flat in vec4 v_kin_centers[MOST_KIN / 2];
flat in uvec4 v_kin_scales[MOST_KIN / 4];

// Its slope along x and y, and its height. A product of two axes makes it a little square.
vec3 mound(vec2 point, vec4 jelly) {
    vec2 scale = jelly.zw / REACH;
    vec2 offset = (point - jelly.xy) * scale;
    vec2 left = max(1.0 - offset * offset, 0.0);
    float root = left.x * left.y;
    return root * root * vec3(-6.0 * left.yx * offset * scale, root);
}

vec3 translucence(vec3 color, vec3 normal) {
    // Light comes in at the upper left and gathers, paler, inside the far edge.
    float far_side = dot(normal.xy, vec2(0.45, -0.89));
    float gathered = smoothstep(-0.25, 0.8, far_side) * smoothstep(0.15, 0.62, normal.z);
    float focus = smoothstep(0.45, 0.8, far_side) * smoothstep(0.3, 0.6, normal.z);
    return color * (0.1 + 0.72 * gathered) + 0.3 * sqrt(color) * focus;
}

float highlights(vec3 normal, float blur) {
    vec3 off = normal - WINDOW;
    vec2 oval = vec2(dot(off.xy, vec2(0.82, 0.57)) * 0.55, dot(off.xy, vec2(-0.57, 0.82)));
    float window = falloff(0.1 - blur, 0.115 + blur, length(oval));
    // A wet sheen that follows the outline, and so runs unbroken along a group.
    float toward = dot(normal.xy, normalize(WINDOW.xy));
    float sheen = smoothstep(0.3, 0.85, toward) * smoothstep(0.42 - 2.0 * blur, 0.46 + 2.0 * blur, normal.z);
    return max(0.95 * window, 0.3 * sheen * sheen);
}

void paint(inout Surface surface) {
    int color = int(surface.custom.y + 0.5);
    bool stone = color == GREY;
    vec2 point = surface.position.xy;
    point += (stone ? 0.0 : QUIVER) * wave(point.yx * 3.1 + scene.phase * vec2(230.0, 190.0));

    vec3 own = mound(point, v_self), field = own;
    float rival = 0.0;
    for (int i = 0; i < MOST_KIN; i++) {
        vec2 center = i % 2 == 0 ? v_kin_centers[i / 2].xy : v_kin_centers[i / 2].zw;
        vec3 other = mound(point, vec4(center, unpack_inverse(v_kin_scales[i / 4][i % 4])));
        field += other;
        rival = max(rival, other.z);
    }
    float outside = (SKIN - field.z) / max(length(field.xy), 0.3);
    float body = coverage(surface, outside);
    float halo = surface.custom.z * falloff(0.02, 0.075, outside);
    if (own.z < rival - 0.004 || body + halo <= 0.0) discard;

    vec3 normal = normalize(vec3(-field.xy, PLUMPNESS * sqrt(max(field.z - SKIN, 0.0)) + 1e-3));
    vec3 tint = surface.albedo;
    float edge = smoothstep(0.15, 0.75, normal.z);
    surface.normal = normal;
    surface.specular = 0.1;
    // Seen edge-on the light has crossed more jelly, and comes out deeper in colour.
    surface.albedo = mix(0.3 * tint * (0.4 + 0.6 * tint), 0.56 * tint, edge);
    surface.emission = translucence(tint, normal) * (stone ? 0.2 : 1.0);

    // The mark floats inside, so it keeps its shape better than the skin does.
    vec2 inner = (point - v_self.xy) * mix(v_self.zw, vec2(sqrt(v_self.z * v_self.w)), 0.35);
    float sharp = surface.pixel * 1.2;
    float mark = saturate(0.5 - mark_distance(color, inner) / sharp);
    float under = saturate(0.5 - mark_distance(color, inner + vec2(-0.012, 0.028)) / (sharp + 0.03));
    bool bright = color == GREEN || color == YELLOW || stone;
    vec3 ink = bright ? tint * tint * vec3(0.24, 0.13, 0.2) : mix(tint, vec3(0.9), 0.8);
    surface.emission = surface.emission * (1.0 - under) + under * (bright ? 0.4 * sqrt(tint) : vec3(0.0));
    surface.albedo *= 1.0 - mark;
    surface.emission = mix(surface.emission, ink, mark);

    // A swelling jelly shines from just inside its skin: an outline above 1 would come out jagged.
    float shining = (0.18 + 2.8 * (1.0 - normal.z)) * mix(0.12, 1.0, falloff(-3.0 * surface.pixel, 0.0, outside));
    surface.emission += mix(tint, vec3(1.0), 0.02 + 0.25 * (1.0 - edge)) * surface.glow * shining * (1.0 - mark);
    float shine = highlights(normal, 1.2 * surface.pixel) * (stone ? 0.3 : 1.0);
    surface.albedo *= 1.0 - shine;
    surface.emission = mix(surface.emission, vec3(0.95 + 0.3 * surface.glow), shine);

    // The pivot of the falling pair wears a ring of light.
    surface.albedo *= max(body, 1.0 - surface.custom.z);
    surface.emission = mix(surface.emission, 0.75 + 0.6 * tint, surface.custom.z * (1.0 - body));
    surface.alpha *= max(body, halo);
}
