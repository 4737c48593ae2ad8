// The lines that the roads follow, as games/bricks/place/routes.py has them.

struct Route { float offset, drift, easing, sway, bend, height, lanes; };

const Route HIGHWAY = Route(HIGHWAY_OFFSET, HIGHWAY_DRIFT, HIGHWAY_EASING, HIGHWAY_SWAY, HIGHWAY_BEND, HIGHWAY_HEIGHT, HIGHWAY_LANES);
const Route VIADUCT = Route(VIADUCT_OFFSET, VIADUCT_DRIFT, VIADUCT_EASING, VIADUCT_SWAY, VIADUCT_BEND, VIADUCT_HEIGHT, VIADUCT_LANES);

float half_width(Route route) { return MEDIAN_HALF + route.lanes * LANE_WIDTH + SHOULDER; }

// The centre line's x, and its slope.
vec2 centre_line(Route route, float along) {
    float eased = length(vec2(along, route.easing)), turn = along / route.bend;
    return vec2(route.offset + route.drift * (eased - route.easing) + route.sway * (1.0 - cos(turn)),
                route.drift * along / eased + route.sway / route.bend * sin(turn));
}

vec3 on_route(Route route, float along, float across) {
    vec2 line = centre_line(route, along);
    return vec3(line.x, route.height, -along) + across * normalize(vec3(1.0, 0.0, line.y));
}

// About how far across and along a road a point is.
vec2 beside(Route route, vec3 position) {
    vec2 line = centre_line(route, -position.z);
    float squeeze = inversesqrt(1.0 + line.y * line.y), across = (position.x - line.x) * squeeze;
    return vec2(across, across * line.y * squeeze - position.z);
}
