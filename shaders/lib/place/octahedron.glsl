// The sphere of directions on a square, with straight up in the middle.

vec2 outward_sign(vec2 v) { return step(0.0, v) * 2.0 - 1.0; }

vec2 to_octahedron(vec3 direction) {
    vec2 point = direction.xz / max(abs(direction.x) + abs(direction.y) + abs(direction.z), 1e-9);
    return 0.5 + 0.5 * (direction.y < 0.0 ? (1.0 - abs(point.yx)) * outward_sign(point) : point);
}

vec3 from_octahedron(vec2 uv) {
    vec2 point = 2.0 * uv - 1.0;
    float up = 1.0 - abs(point.x) - abs(point.y);
    point -= outward_sign(point) * max(-up, 0.0);
    return normalize(vec3(point.x, up, point.y));
}
