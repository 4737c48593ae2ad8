#version 330
// READER gives `vec4 scene_light()`: the scene as it is, or bent by shock rings.
#include "lib/color.glsl"

uniform sampler2D source;
uniform sampler2D bloom;

in vec2 v_uv;

out vec4 out_color;

#include "lib/bloom.glsl"
#include READER

void main() {
    vec4 picture = scene_light();
    vec3 light = picture.rgb + unpack_bloom(texture(bloom, v_uv).rgb) * picture.a;
    out_color = vec4(to_display(light) * scene.brightness + dither(gl_FragCoord.xy), 1.0);
}
