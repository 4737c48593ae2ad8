uniform sampler2D mask_map;

// How much of an effect may show at this pixel: none over a digit.
float unmasked() { return 1.0 - texelFetch(mask_map, ivec2(gl_FragCoord.xy), 0).r; }
