#version 330
// One plane of a finished picture, in an encoder's colours and with the top row first. Each texel
// holds as many of the plane's pixels as fit into it, since RGBA is what every driver reads fastest.
#include "lib/alpha.glsl"

uniform sampler2D source;
uniform vec2 source_size;
uniform mat4 weights;
uniform vec4 offsets;
uniform float level;  // of a fade

out vec4 out_color;

vec4 drawn(float x) {
#if HALVED
    // Between four pixels, which gives their mean.
    return textureLod(source, vec2(0.0, 1.0) + vec2(2.0 * x + 1.0, -2.0 * gl_FragCoord.y) / source_size, 0.0);
#else
    return texelFetch(source, ivec2(min(x, source_size.x - 1.0), source_size.y - gl_FragCoord.y), 0);
#endif
}

vec4 converted(float x) {
#if ALPHA
    vec4 color = straight(drawn(x)) * vec4(1.0, 1.0, 1.0, level);
#else
    vec4 color = vec4(drawn(x).rgb * level, 1.0);
#endif
    vec4 channels = weights * color + offsets;
#if BITS > 8
    int code = int(channels.r * float((1 << BITS) - 1) + 0.5);
    channels.rg = vec2(code & 255, code >> 8) / 255.0;
#endif
    return channels;
}

void main() {
    float x = floor(gl_FragCoord.x) * float(PIXELS_PER_TEXEL);
#if PIXELS_PER_TEXEL == 4
    out_color = vec4(converted(x).r, converted(x + 1.0).r, converted(x + 2.0).r, converted(x + 3.0).r);
#elif PIXELS_PER_TEXEL == 2
    out_color = vec4(converted(x).rg, converted(x + 1.0).rg);
#else
    out_color = converted(x);
#endif
}
