#version 330
// One plane of a finished picture, in an encoder's colours and with the top row first.
#include "lib/alpha.glsl"

uniform sampler2D source;
uniform mat4 weights;
uniform vec4 offsets;
uniform float level;  // of a fade

in vec2 v_uv;

out vec4 out_color;

// A plane of half the size falls between four pixels, and so gets their mean.
vec4 drawn() {
#if HALVED
    return textureLod(source, vec2(v_uv.x, 1.0 - v_uv.y), 0.0);
#else
    return texelFetch(source, ivec2(gl_FragCoord.x, textureSize(source, 0).y - 1 - int(gl_FragCoord.y)), 0);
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
