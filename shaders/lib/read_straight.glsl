vec4 scene_light() { return texelFetch(source, ivec2(v_uv * vec2(textureSize(source, 0))), 0); }
