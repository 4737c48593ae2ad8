#version 330
// One plane of a finished picture, in an encoder's colours and with the top row first.
#include "lib/alpha.glsl"

uniform sampler2D source;
uniform mat4 weights;
uniform vec4 offsets;
uniform float level;  // of a fade

in vec2 v_uv;

out vec4 out_color;

vec4 drawn() {
    ivec2 size = textureSize(source, 0);
#if HALVED
    // Weights of 1, 2, 1 round the left pixel of each pair, which is where video sites its chroma.
    vec2 uv = vec2(v_uv.x, 1.0 - v_uv.y);
    return 0.5 * (textureLod(source, uv, 0.0) + textureLod(source, uv - vec2(1.0 / float(size.x), 0.0), 0.0));
#else
    return texelFetch(source, ivec2(gl_FragCoord.x, size.y - 1 - int(gl_FragCoord.y)), 0);
#endif
}

void main() {
#if ALPHA
    vec4 color = straight(drawn()) * vec4(1.0, 1.0, 1.0, level);
#else
    vec4 color = vec4(drawn().rgb * level, 1.0);
#endif
    out_color = weights * color + offsets;
#if BITS > 8
    int code = int(out_color.r * float((1 << BITS) - 1) + 0.5);
    out_color = vec4(code & 255, code >> 8, 0, 0) / 255.0;
#endif
}
