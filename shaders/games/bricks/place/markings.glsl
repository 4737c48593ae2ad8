// The paint on a road, at a point so far across and along it.

const float DASH_PITCH = 8.0, DASH_SHARE = 0.4, LINE_HALF_WIDTH = 0.08;

float markings(Route route, vec2 on_road) {
    vec2 pixel = max(fwidth(on_road), 1e-4);
    float lane = (abs(on_road.x) - MEDIAN_HALF) / LANE_WIDTH, line = clamp(floor(lane + 0.5), 0.0, route.lanes);
    float dash = saturate(0.5 + (0.5 * DASH_SHARE - abs(fract(on_road.y / DASH_PITCH) - 0.5)) * DASH_PITCH / pixel.y);
    float stripe = saturate(0.5 + (LINE_HALF_WIDTH - abs(lane - line) * LANE_WIDTH) / pixel.x) * min(1.0, 2.5 * LINE_HALF_WIDTH / pixel.x);
    return stripe * (line > 0.5 && line < route.lanes - 0.5 ? dash : 1.0);
}
