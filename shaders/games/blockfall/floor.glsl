// What the back of the well shows in every mode: a fine grid, shade by the walls, and the lanes
// that the piece in play will fall down.
#define UNLABELLED
#define MATT
#if !MESHES
#define UNLIT
#endif

uniform vec3 lane;  // its left and right edges, and its top, on the board
uniform vec3 lane_color;
uniform float unveiled;  // from 0 in play to 1, when nothing is left in front of the picture

void dress(inout Surface surface, vec3 light) {
    vec2 point = surface.local.xy, cell = abs(fract(point + 0.5) - 0.5);
    float line = coverage(surface, min(cell.x, cell.y) - 0.012), node = coverage(surface, length(cell) - 0.045);
    vec2 wall = surface.half_size.xy - abs(point);
    float shade = 0.5 + 0.5 * smoothstep(0.0, 0.9, min(wall.x, wall.y));
    float in_lane = step(lane.x, point.x) * step(point.x, lane.y) * falloff(-1.5, 0.0, point.y - lane.z);
    vec3 dressed = light * shade * (1.0 + 0.2 * line + 0.4 * in_lane) + vec3(0.006, 0.007, 0.014) * (line + 4.0 * node)
                 + (vec3(0.002, 0.003, 0.012) + 0.005 * to_light(lane_color)) * in_lane;
    // A little of it is lit, so that clears cast their colour on it.
    surface.albedo = 0.3 * dressed * (1.0 - unveiled);
    surface.emission = mix((MESHES == 1 ? 0.7 : 0.95) * dressed, light, unveiled);
    surface.specular = 0.0;
}
