// A jellyfish beats its bell and wanders up and down. More come with each level and each link.
// custom.x is its place in that order, and custom.y its own number, both from 0 to 1.
#define UNLABELLED
#define DEFORMS
#include "games/colorpop/place/reef.glsl"

const float MEAN_HEIGHT = 10.5, WANDER = 2.8;

float beat(Piece piece, float lag) { return sin(190.0 * scene.phase + TAU * piece.custom.y - lag); }

void move(inout Piece piece) {
    float own = TAU * piece.custom.y;
    piece.position += vec3(sin(13.0 * scene.phase + 3.0 * own), MEAN_HEIGHT + WANDER * sin(9.0 * scene.phase + own) - 0.12 * beat(piece, 1.0), 0.0);
    piece.angle = -0.28 * cos(13.0 * scene.phase + 3.0 * own);
    piece.tilt.x = 0.25 * sin(5.0 * own);
    float shown = smoothstep(0.0, 0.15, 0.45 + 0.7 * max(scene.growth, awake()) - piece.custom.x);
    piece.glow *= shown * (0.6 + 1.6 * woken(piece.position, piece.custom.y) + 1.5 * reef_swell(piece.position).height * scene.flash);
}

void deform(Piece piece, inout Vertex vertex) {
    float size = 2.0 * piece.half_size.y, down = 0.5 - vertex.position.y / size, trailing = max(down - 0.5, 0.0);
    vec2 own = 9.0 * vertex.position.xz / size;
    vertex.position.xz *= 1.0 + 0.13 * saturate(2.0 * down) * beat(piece, 2.5 * down);
    vertex.position.xz += 0.07 * size * trailing * sin(vec2(95.0, 120.0) * scene.phase - 3.0 * down + own + TAU * piece.custom.y);
}
