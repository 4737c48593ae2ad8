#version 330
// Halves a picture and blurs it, so that each level is soft over about 1.5 of its own texels.
uniform sampler2D source;

in vec2 v_uv;

out vec4 out_color;

// A Gaussian of 2.6 source texels, sampled between every second pair of them.
const float WEIGHTS[5] = float[](0.105, 0.238, 0.314, 0.238, 0.105);

void main() {
    vec2 stride = 2.0 / vec2(textureSize(source, 0));
    vec3 light = vec3(0.0);
    for (int y = 0; y < 5; y++) {
        for (int x = 0; x < 5; x++) {
            vec3 color = textureLod(source, v_uv + stride * vec2(x - 2, y - 2), 0.0).rgb;
            light += WEIGHTS[x] * WEIGHTS[y] * color * color;
        }
    }
    out_color = vec4(sqrt(light), 1.0);
}
