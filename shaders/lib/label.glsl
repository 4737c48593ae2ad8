// Reads a sprite's label, a distance field in Arcade's atlas.
const float FIELD_PER_EM = 4.0;  // the field goes from 0 to 1 over a quarter of an em
const float STEPS_PER_TEXEL = 256.0;

uniform sampler2D atlas;

// `region` is its centre and half size in the atlas, and `ems` is from that centre, with y up.
float label_field(vec4 region, vec2 ems) {
    vec2 reach = max(region.zw - 0.5, 0.0);
    vec2 offset = clamp(ems * vec2(EM_PIXELS, -EM_PIXELS), -reach, reach);
    // Snapped so that the sum is exact: no pixel may depend on where the atlas has put the label.
    offset = floor(offset * STEPS_PER_TEXEL + 0.5) / STEPS_PER_TEXEL;
    return textureLod(atlas, (region.xy + offset) / vec2(textureSize(atlas, 0)), 0.0).r;
}
