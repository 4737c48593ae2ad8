// The frame's picture. gfx/gpu/pictures.py keeps softer copies of it in its mip levels.
uniform sampler2D picture;

// `blur` is the Gaussian's deviation, as a share of the picture's height.
vec3 picture_color(vec2 uv, float blur) {
    const float LEVEL_DEVIATION_TEXELS = 1.5;
    float texels = blur * float(textureSize(picture, 0).y);
    return textureLod(picture, uv, log2(1.0 + texels / LEVEL_DEVIATION_TEXELS)).rgb;
}
