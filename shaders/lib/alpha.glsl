// A transparent picture is drawn premultiplied, where a glow adds colour but no alpha.
#include "lib/math.glsl"

// As files hold it. A glow takes the least alpha that can carry its light, so that over black it
// is as it was drawn, and over anything else it keeps its hue.
vec4 straight(vec4 drawn) {
    float alpha = max(drawn.a, strongest(drawn.rgb));
    return vec4(drawn.rgb / max(alpha, 1e-5), alpha);
}
