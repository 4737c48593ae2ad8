// A solid seen in the polished floor.
#ifndef UNLABELLED
#define UNLABELLED
#endif

const float REFLECTANCE = 0.42;

uniform float floor_z;

// The mirror image, at the depth of the floor that shows it, so whatever stands there hides it.
vec4 to_clip(vec3 position) {
    vec3 image = vec3(position.xy, 2.0 * floor_z - position.z);
    float lifted = floor_z + 0.5 / board.pixels_per_unit;
    vec3 on_floor = mix(board.eye, image, (board.eye.z - lifted) / (board.eye.z - image.z));
    vec4 clip = board.to_clip * vec4(image, 1.0);
    vec4 floor_clip = board.to_clip * vec4(on_floor, 1.0);
    return vec4(clip.xy, floor_clip.z / floor_clip.w * clip.w, clip.w);
}

float visibility(vec3 position) { return REFLECTANCE / (1.0 + 9.0 * squared(position.z - floor_z)); }
