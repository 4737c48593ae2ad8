// Physically based shading: GGX under the key light, the environment and the lights of events.
// A light's strength is what a white matt face, square to it, gives back.
#include "lib/place/shadow.glsl"

const float REFLECTANCE = 0.04;  // of glass, glaze and plastic, square on
const float COAT_ROUGHNESS = 0.07, SMOOTHEST = 0.03;
const float INDEX_OF_REFRACTION = 1.45;
const float BRIGHTEST_HIGHLIGHT = 3.5;
const float EVENT_LIGHT_RADIUS = 0.12;  // as the tangent of an angle
const float MIRROR_BENDING = 0.55;      // shares of the screen for each unit of slope

uniform sampler2D mirror_map, behind_map;

// A surface in the place's coordinates, with what every light needs.
struct Shading {
    vec3 position, normal, view;
    vec3 diffuse, reflectance;
    float facing, roughness, coat, translucency;
};

float schlick(float cosine) { return squared(squared(1.0 - cosine)) * (1.0 - cosine); }

// The GGX lobe with its masking. A light of some size broadens it.
float lobe(float roughness, float light_radius, float toward_half, float view_half) {
    float width = squared(roughness * roughness) + squared(0.4 * light_radius);
    float spread = width / squared(squared(toward_half) * (width - 1.0) + 1.0);
    return min(0.25 * spread / max(view_half * view_half, 0.1), 400.0);
}

vec3 direct(Shading s, vec3 toward, float radius, float highlight) {
    float facing = dot(s.normal, toward), lit = saturate(facing);
    vec3 halfway = unit(toward + s.view);
    float toward_half = saturate(dot(s.normal, halfway)), view_half = saturate(dot(s.view, halfway));
    float grazing = schlick(view_half);
    vec3 shine = mix(s.reflectance, vec3(saturate(50.0 * s.reflectance.g)), grazing) * lobe(s.roughness, radius, toward_half, view_half)
               + s.coat * mix(REFLECTANCE, 1.0, grazing) * lobe(COAT_ROUGHNESS, radius, toward_half, view_half);
    float through = 0.35 + 0.35 * abs(facing) + 0.6 * squared(saturate(-dot(s.view, toward)));
    return s.diffuse * mix(lit, through, s.translucency) + highlight * min(shine * lit, BRIGHTEST_HIGHLIGHT);
}

// The share of even light that the lobe reflects: a fit to its integral, with what bounces twice.
vec3 reflected_share(Shading s) {
    vec4 fit = s.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * s.facing)) * fit.x + fit.y;
    vec2 terms = vec2(-1.04, 1.04) * edge + fit.zw;
    vec3 once = s.reflectance * terms.x + saturate(50.0 * s.reflectance.g) * terms.y;
    return clamp(once * (1.0 + s.reflectance * (1.0 / (terms.x + terms.y) - 1.0)), 0.0, 1.0);
}

vec3 reflection(Shading s, vec3 direction) {
#ifdef MIRROR
    if (scene.has_mirror > 0.0) {
        vec2 uv = gl_FragCoord.xy * eye.pixel, lean = s.normal.xz * MIRROR_BENDING;
        vec2 right = normalize(eye.rays[0].xz);
        uv = vec2(uv.x, 1.0 - uv.y) + vec2(0.25 * dot(lean, right), dot(lean, vec2(-right.y, right.x)));
        // Roughness draws a reflection out toward the eye.
        vec2 smear = vec2(0.0, 0.12 * s.roughness * s.roughness + eye.pixel.y);
        float shift = pixel_noise(gl_FragCoord.xy) - 0.5;
        return (textureLod(mirror_map, uv + smear * (shift - 1.0), 0.0).rgb + textureLod(mirror_map, uv + smear * shift, 0.0).rgb
              + textureLod(mirror_map, uv + smear * (shift + 1.0), 0.0).rgb) / 3.0;
    }
#endif
    return environment(direction, s.roughness);
}

bool refracting() { return REFRACTS == 1 && scene.has_refraction * eye.is_direct > 0.0; }

// What shows through a clear solid.
vec3 transmitted(Shading s, float thickness) {
    vec3 bent = refract(-s.view, s.normal, 1.0 / INDEX_OF_REFRACTION);
#if REFRACTS
    if (refracting()) {
        vec4 clip = eye.to_clip * vec4(s.position + bent * thickness, 1.0);
        vec2 uv = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-3);
        vec2 fringe = 0.08 * (uv - gl_FragCoord.xy * eye.pixel);  // blue bends the most
        return vec3(textureLod(behind_map, uv - fringe, 0.0).r, textureLod(behind_map, uv, 0.0).g,
                    textureLod(behind_map, uv + fringe, 0.0).b);
    }
#endif
    return environment(bent, max(s.roughness, 0.2));
}

vec4 shade(Surface surface) {
    vec3 position = in_place(surface.position), view = unit(eye.position - position);
    vec3 light = surface.emission;
    float hides = 1.0 - surface.transmission * luminance(surface.albedo);
#ifndef UNLIT
    vec3 normal = mat3(board.to_place) * surface.normal / board.scale;
    float roughness = clamp(surface.roughness, SMOOTHEST, 1.0), coat = surface.coat;
    // Where the normal turns fast from pixel to pixel, a sharp highlight would sparkle.
    vec3 across = dFdx(normal), up = dFdy(normal);
    float turning = min(0.5 * (dot(across, across) + dot(up, up)), 0.1);
    roughness = min(sqrt(sqrt(squared(roughness * roughness) + turning)), 1.0);
    coat /= 1.0 + 20.0 * turning;
    Shading s = Shading(
        position, normal, view, vec3(0.0), mix(vec3(REFLECTANCE * surface.specular), surface.albedo, surface.metal),
        saturate(dot(normal, view)), roughness, coat, surface.translucency);
    vec3 share = reflected_share(s), mirrored = reflect(-view, normal);
    float varnish = coat * mix(REFLECTANCE, 1.0, schlick(s.facing));
    vec3 body = surface.albedo * (1.0 - surface.metal) * (1.0 - share) * (1.0 - varnish);
    s.diffuse = body * (1.0 - surface.transmission);

    vec3 key = scene.key_light * key_filter(position);
    float open = surface.occlusion;
#ifndef DISTANT
    vec3 true_normal = mat3(board.to_place) * unit(surface.turn * surface.local_normal) / board.scale;
    key *= mix(key_shadow(position, true_normal, gl_FragCoord.xy), 1.0, 0.6 * s.translucency);
    open *= sky_shadow(position, true_normal);
#endif
    light += key * direct(s, scene.key_direction, scene.key_radius, surface.highlight);
    vec3 local = local_light(position, normal);
    light += open * (s.diffuse * (ambient(normal) + local) + share * (1.0 - varnish) * (reflection(s, mirrored) + surface.metal * local));
    if (coat > 0.0) light += open * varnish * environment(mirrored, COAT_ROUGHNESS);
#ifndef DISTANT
    for (int i = 0; i < int(scene.light_count); i++) {
        vec3 offset = scene.lights[i].position - position;
        float reach = squared(saturate(1.0 - dot(offset, offset) * scene.lights[i].fading));
        if (reach > 0.0) light += scene.lights[i].light * reach * direct(s, unit(offset), EVENT_LIGHT_RADIUS, 1.0);
    }
#endif
    bool is_blended = TRANSLUCENT == 1 && !refracting();
    hides = is_blended ? 1.0 - surface.transmission * luminance(body) : 1.0;
    if (surface.transmission > 0.0 && !is_blended) {
        light += surface.transmission * body * transmitted(s, surface.thickness * board.scale);
    }
#endif
    light = mix(haze(-view) * hides, light, clearness(position));
    return vec4(max(light, 0.0), hides);
}
