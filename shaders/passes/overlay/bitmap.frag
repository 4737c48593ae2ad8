#version 330
// A picture whose colours are multiplied by its alpha, so that no dark fringe is filtered in.

uniform sampler2D source;
uniform float opacity;

in vec2 v_uv;

out vec4 out_color;

const float SHARPER_BY_LEVELS = 0.5;  // two blended mip levels would blur a QR code's modules

void main() {
    out_color = opacity * texture(source, v_uv, -SHARPER_BY_LEVELS);
}
