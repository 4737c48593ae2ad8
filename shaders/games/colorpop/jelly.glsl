// A jelly, on its mesh or on the low tier's sheet. Its normal comes from the field that it shares
// with its kin, so a group shows no seam. custom.xy is its centre, z its colour, and w marks a pivot.
#define UNLABELLED
#define MATT
#include "games/colorpop/marks.glsl"
#include "games/colorpop/mounds.glsl"
#include "lib/grain.glsl"
#include "lib/place/environment.glsl"
#include "lib/random.glsl"

const float MARK_Z = 0.27;         // it floats this far before the middle, and again behind it
const float BENDING = 1.0 / 1.2;   // of the rays that find it; jelly is little denser than water
const float LENS_POWER = 1.5;
const float BUBBLE_PITCH = 0.3;  // cells
const vec3 WINDOW = vec3(-0.50, 0.62, 0.60);  // the normal, as the eye sees it, that mirrors the surface

flat in uvec4 v_kin_centers[2], v_kin_scales[2];

vec3 translucence(vec3 color, vec3 seen) {
    // Light comes in at the upper left and gathers, paler, inside the far edge.
    float far_side = dot(seen.xy, vec2(0.45, -0.89));
    float gathered = smoothstep(-0.35, 0.8, far_side) * smoothstep(0.1, 0.6, seen.z);
    float focus = smoothstep(0.45, 0.8, far_side) * smoothstep(0.3, 0.6, seen.z);
    return color * (0.2 + 0.75 * gathered) + 0.13 * sqrt(color) * focus;
}

float highlight(vec3 seen, float blur) {
    vec3 off = seen - WINDOW;
    vec2 oval = vec2(dot(off.xy, vec2(0.82, 0.57)) * 0.55, dot(off.xy, vec2(-0.57, 0.82)));
    return 0.9 * falloff(0.085 - blur, 0.1 + blur, length(oval)) + 0.07 * smoothstep(0.45, 0.9, dot(seen.xy, vec2(-0.57, 0.82))) * smoothstep(0.3, 0.4, seen.z);
}

// Each is a thin ring that is brightest below.
float bubbles(vec2 point, int salt, float pixel) {
    vec3 dice = random3(point / BUBBLE_PITCH, salt);
    vec2 offset = (fract(point / BUBBLE_PITCH) - 0.25 - 0.5 * dice.xy) * BUBBLE_PITCH;
    float radius = BUBBLE_PITCH * 0.4 * (dice.z - 0.55), ring = falloff(0.0, 0.007 + pixel, abs(length(offset) - radius));
    return ring * saturate(radius / pixel - 0.3) * saturate(0.6 - 12.0 * offset.y);
}

void paint(inout Surface surface) {
    int color = int(surface.custom.z + 0.5);
    bool stone = color == GREY;
    vec2 center = surface.custom.xy, point = surface.position.xy + quiver(surface.position.xy, color);
    vec3 squeeze = vec3(surface.turn[0].x, surface.turn[1].y, surface.turn[2].z), tint = surface.albedo;
    Field field = field_at(point, center, squeeze.xy, Kin(v_kin_centers, v_kin_scales));
#if MODEL
    float z = surface.local.z;
#else
    float z = half_depth(field.height - SKIN) + 1e-3;
    surface.alpha *= coverage(surface, (SKIN - field.height) / max(length(field.slope), 0.3));
    if (field.own < field.rival - 0.004 || surface.alpha <= 0.0) discard;
#endif
    vec3 normal = unit(vec3(-field.slope, 2.0 * z * squeeze.z / (PLUMPNESS * PLUMPNESS)));
#if MODEL
    vec3 view = unit(board.eye - surface.position), right = unit(cross(board.eye_up, view));
#else
    vec3 view = cross(board.eye_right, board.eye_up), right = board.eye_right;
#endif
    vec3 seen = vec3(dot(normal, right), dot(normal, cross(view, right)), saturate(dot(normal, view)));
    float edge = smoothstep(0.1, 0.75, seen.z);
    surface.normal = normal;
    surface.local_normal = normal / squeeze;
    // Seen edge-on the light has crossed more jelly, and comes out deeper in colour.
    surface.albedo = mix(0.4 * tint * (0.3 + 0.7 * tint), 0.8 * tint, edge);
    surface.emission = translucence(tint, seen) * (stone ? 0.2 : 1.0);
    surface.roughness = stone ? 0.6 : 0.25;
    surface.specular = 0.08;
    surface.highlight = 0.05;
    surface.translucency = stone ? 0.0 : 0.25;

#if MODEL
    vec3 ray = refract(-view, normal, BENDING);
    // Bubbles and veins of light hang deep inside, and shift as the eye moves.
    vec2 within = point + 1.3 * abs(z) * ray.xy;
    float veil = grain(0.11 * within + 0.3 * float(color) + scroll(0, -2)).cloud;
    float air = bubbles(within, color, surface.pixel) + 0.6 * bubbles(1.4 * (within + 0.4 * ray.xy), color + 8, 1.4 * surface.pixel);
    // It is a lens, which shows the bright water overhead upside down in its foot.
    vec3 beyond = environment(unit(mat3(board.to_place) * (-view - LENS_POWER * (normal - view * seen.z))), 0.05);
    float thick = smoothstep(0.45, 1.0, seen.z), inner_wall = falloff(0.0, 0.17, abs(seen.z - 0.47));
    surface.emission *= (0.5 + 1.0 * veil) * mix(vec3(1.1), 0.34 + 0.5 * tint, thick) * (1.0 - 0.5 * inner_wall * saturate(0.6 + seen.y));
    surface.emission += stone ? vec3(0.0) : (0.55 * tint + 0.03 * sqrt(tint)) * min(beyond.g, 0.55) * edge + 0.5 * sqrt(tint) * air * edge;
    surface.transmission = stone ? 0.0 : 0.6;
    surface.thickness = 2.5;
    surface.coat = stone ? 0.0 : 0.55;
    vec2 to_mark = ray.xy * max(abs(z) - MARK_Z, 0.0) / (squeeze.z * max(abs(ray.z), 0.4));
#else
    surface.albedo *= 0.7;
    vec2 to_mark = vec2(0.0);
#endif

    // The mark floats inside, so it keeps its shape better than the skin does.
    vec2 inner = point - center + to_mark;
    inner *= mix(squeeze.xy, vec2(sqrt(squeeze.x * squeeze.y)), 0.35);
    float sharp = surface.pixel * 1.2;
    float off_mark = mark_distance(color, inner), mark = saturate(0.5 - off_mark / sharp);
    float off_shadow = MODEL == 1 ? mark_distance(color, inner + vec2(-0.012, 0.028)) : off_mark + 0.16 * inner.y;
    float under = saturate(0.5 - off_shadow / (sharp + 0.03));
    bool bright = color == GREEN || color == YELLOW || stone;
    vec3 ink = bright ? tint * tint * vec3(0.2, 0.1, 0.16) : mix(tint, vec3(1.0), 0.82);
    surface.emission = surface.emission * (1.0 - under) + under * (bright ? 0.4 * sqrt(tint) : vec3(0.0));
    surface.albedo *= 1.0 - mark;
    surface.emission = mix(surface.emission, ink * (0.95 + 1.1 * inner.y), mark);

    // A swelling jelly shines from just inside its skin: an outline above 1 would come out jagged.
    float shining = (0.18 + 2.8 * (1.0 - seen.z)) * mix(0.12, 1.0, smoothstep(0.1, 0.5, seen.z));
    surface.emission += mix(tint, vec3(1.0), 0.02 + 0.25 * (1.0 - edge)) * surface.glow * shining * (1.0 - mark);
    surface.emission = mix(surface.emission, vec3(1.0), saturate(highlight(seen, 1.2 * surface.pixel)) * (stone ? 0.2 : 1.0));
    // The pivot of the falling pair wears a ring of light.
    surface.emission = mix(surface.emission, 0.75 + 0.6 * tint, surface.custom.w * falloff(0.5, 0.6, seen.z));
#if MODEL
    // A mesh cannot be faint, so one in the hidden row is dim instead. So is the very outline,
    // which spares it jagged steps where there is no multisampling.
    surface.emission *= surface.alpha * surface.alpha * mix(0.35, 1.0, smoothstep(0.05, 0.38, seen.z));
    surface.albedo *= surface.alpha;
#endif
}
