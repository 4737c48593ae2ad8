// A solid seen directly. lib/mirrored.glsl is the other way to see one.
vec4 to_clip(vec3 world) { return scene.view_projection * vec4(world, 1.0); }

float visibility(vec3 world) { return 1.0; }
