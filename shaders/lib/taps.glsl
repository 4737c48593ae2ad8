uniform sampler2D source;

in vec2 v_uv;

out vec4 out_color;

// The mean of four bilinear taps on the diagonals, this many source texels out.
vec3 diagonal_taps(float texels) {
    vec2 reach = texels / vec2(textureSize(source, 0));
    vec2 mirrored = vec2(reach.x, -reach.y);
    return 0.25 * (texture(source, v_uv + reach).rgb + texture(source, v_uv - reach).rgb
                 + texture(source, v_uv + mirrored).rgb + texture(source, v_uv - mirrored).rgb);
}
