// A solid seen directly. lib/mirrored.glsl is the other way to see one.
vec4 to_clip(vec3 position) { return board.to_clip * vec4(position, 1.0); }

float visibility(vec3 position) { return 1.0; }
