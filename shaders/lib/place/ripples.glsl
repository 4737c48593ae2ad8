// The waves that feats send through the place.
#include "lib/color.glsl"

struct Swell {
    float height;  // up to the waves' strength, in a band behind each front
    vec3 light;    // the same in their colours, and as the flash setting allows
    vec3 outward;  // the same again, away from where they began
};

// `speed` is in units a second, and `width` is that of the band.
Swell swell_at(vec3 position, float speed, float width) {
    Swell swell = Swell(0.0, vec3(0.0), vec3(0.0));
    for (int i = 0; i < int(scene.ripple_count); i++) {
        Ripple ripple = scene.ripples[i];
        vec3 offset = position - ripple.origin;
        float behind = (ripple.age * speed - length(offset)) / width;
        float height = ripple.strength * smoothstep(0.0, 0.25, behind) * falloff(0.25, 1.0, behind);
        swell.height += height;
        swell.light += height * scene.flash * to_light(ripple.color);
        swell.outward += height * unit(offset);
    }
    return swell;
}
