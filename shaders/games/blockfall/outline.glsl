// The outline of a whole piece, drawn a cell at a time. For a cell's left, right, lower and upper
// side, custom has 1 if the piece ends there, plus 2 if it does at the matching corner of CORNERS.
#define UNLABELLED
#define MATT

const vec4 CORNERS_X = vec4(-0.5, 0.5, -0.5, 0.5), CORNERS_Y = vec4(-0.5, -0.5, 0.5, 0.5);

void paint(inout Surface surface) {
    vec2 point = surface.local.xy;
    vec4 corner_open = step(1.5, surface.custom), side_open = surface.custom - 2.0 * corner_open;
    vec4 from_sides = 0.5 + vec4(point.x, -point.x, point.y, -point.y) + 9.0 * (1.0 - side_open);
    vec4 across = point.x - CORNERS_X, up = point.y - CORNERS_Y;
    vec4 inside = min(from_sides, sqrt(across * across + up * up) + 9.0 * (1.0 - corner_open));
    float from_edge = min(min(inside.x, inside.y), min(inside.z, inside.w));
    float line = coverage(surface, from_edge - 0.085);
    vec3 color = surface.albedo;
    surface.albedo = vec3(0.0);
    surface.specular = 0.0;
    surface.emission = mix(color * (0.1 + 0.22 * falloff(0.05, 0.3, from_edge)), color * surface.glow + 0.1, line);
    surface.alpha *= mix(0.55, 1.0, line);
}
