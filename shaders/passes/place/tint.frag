#version 330
// How the low tier's place answers the play. Blending doubles it, as a factor above 1 would clip.

uniform vec3 tint;

out vec4 out_color;

void main() {
    out_color = vec4(0.5 * tint, 1.0);
}
