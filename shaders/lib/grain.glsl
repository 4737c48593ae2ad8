// Detail from the tiling texture of gfx/grain.py. It repeats every unit, and fades with distance.
#include "lib/scene.glsl"

uniform sampler2D grain_map;

struct Grain {
    float cloud;  // fractal, about 0.5 and seldom more than 0.3 from it
    vec2 slope;   // of a smooth swell with some 15 waves to the unit, about 0 and as far from it
    float wall;   // 0 on the walls between 16 x 16 cells, and up to about 0.7 inside them
};

Grain grain_of(vec4 texel) { return Grain(texel.r, texel.gb - 128.0 / 255.0, texel.a); }

Grain grain(vec2 point) { return grain_of(texture(grain_map, point)); }

// For a vertex shader, a loop or a branch, where no level can be chosen by itself.
Grain grain(vec2 point, float level) { return grain_of(textureLod(grain_map, point, level)); }

// On a solid, cast along the three axes.
Grain grain(vec3 point, vec3 normal) {
    vec3 weight = normal * normal;
    return grain_of(weight.x * texture(grain_map, point.zy) + weight.y * texture(grain_map, point.xz)
                  + weight.z * texture(grain_map, point.xy));
}

// An offset that carries the grain along, so many whole times round in a period of the phase.
vec2 scroll(int across, int down) { return fract(vec2(across, down) * (scene.phase / 6.2831853)); }
