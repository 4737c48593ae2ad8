#version 330

uniform sampler2D source;

in vec2 v_uv;

out vec4 out_color;

void main() {
    out_color = texture(source, v_uv);
}
