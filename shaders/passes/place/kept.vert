#version 330
// Finds the viewport in the low tier's pictures of the place.

uniform mat3 to_source, to_wide_source;

out vec3 v_near, v_wide;

vec3 cast_by(mat3 mapping, vec2 point) {
    vec3 seen = mapping * vec3(point, 1.0);
    return vec3(0.5 * (seen.xy + seen.z), seen.z);
}

void main() {
    vec2 point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    v_near = cast_by(to_source, point);
    v_wide = cast_by(to_wide_source, point);
    gl_Position = vec4(point, 0.0, 1.0);
}
