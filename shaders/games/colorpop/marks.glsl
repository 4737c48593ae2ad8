// Each colour's mark, as a signed distance from a jelly's centre.

float heart(vec2 p) {
    // Half of it is a bar at 45 degrees with one round end.
    vec2 q = rotation(-0.125 * TAU) * vec2(abs(p.x), p.y + 0.175);
    return q.x > 0.2 ? length(q - vec2(0.2, 0.1)) - 0.1 : max(-q.y, q.y - 0.2);
}

float triangle(vec2 p) {
    p.y += 0.025;
    return max(0.866 * abs(p.x) + 0.5 * p.y, -p.y) - 0.105;
}

float star(vec2 p) {
    // Mirrored into a tenth of the turn, where its outline is one straight edge.
    const vec2 FOLD = vec2(0.809017, -0.587785);
    p.x = abs(p.x);
    p -= 2.0 * max(dot(FOLD, p), 0.0) * FOLD;
    p -= 2.0 * max(dot(FOLD * vec2(-1.0, 1.0), p), 0.0) * FOLD * vec2(-1.0, 1.0);
    return dot(vec2(abs(p.x), p.y - 0.215), vec2(0.9, 0.436));
}

float plus(vec2 p) {
    return min(rounded_box(p, vec2(0.175, 0.058), 0.04), rounded_box(p, vec2(0.058, 0.175), 0.04));
}

float mark_distance(int color, vec2 p) {
    if (color == RED) return heart(p);
    if (color == GREEN) return triangle(p);
    if (color == BLUE) return abs(length(p) - 0.128) - 0.043;
    if (color == YELLOW) return star(p);
    if (color == PURPLE) return plus(p);
    return rounded_box(p, vec2(0.17, 0.045), 0.045);
}
