// A solid seen in the polished floor.
#ifndef UNLABELLED
#define UNLABELLED
#endif

const float REFLECTANCE = 0.42;

uniform float floor_z;

// The mirror image, at the depth of the floor that shows it, so whatever stands there hides it.
vec4 to_clip(vec3 world) {
    vec3 image = vec3(world.xy, 2.0 * floor_z - world.z);
    float lifted = floor_z + 0.5 / scene.pixels_per_unit;
    vec3 on_floor = mix(scene.eye, image, (scene.eye.z - lifted) / (scene.eye.z - image.z));
    vec4 clip = scene.view_projection * vec4(image, 1.0);
    vec4 floor_clip = scene.view_projection * vec4(on_floor, 1.0);
    return vec4(clip.xy, floor_clip.z / floor_clip.w * clip.w, clip.w);
}

float visibility(vec3 world) { return REFLECTANCE / (1.0 + 9.0 * squared(world.z - floor_z)); }
