// Boats ride the swell. With custom.x, what is on either side slides away from a wide field.
#define DEFORMS
#include "games/mines/place/swell.glsl"
#include "games/mines/place/harbour.glsl"

// An offset and a scale. The boom follows a panned view by these, so its sprites never change.
uniform vec3 anchor;

void move(inout Piece piece) {
    piece.position = vec3(anchor.xy, 0.0) + anchor.z * piece.position;
    piece.stretch *= anchor.z;
}

void deform(Piece piece, inout Vertex vertex) {
    vertex.position.x += piece.custom.x * sign(vertex.position.x) * slide();
    if (vertex.part > float(AFLOAT)) {
        vec2 at = vertex.position.xz;
        float lift = (0.025 + 0.03 * scene.tension) * ground_swell(at) + 0.22 * harbour_swell(vec3(at.x, 0.0, at.y)).height;
        vertex.position.xz += vec2(0.015, 0.035) * vertex.position.y * ground_swell(at + 2.0);
        vertex.position.y += lift;
    }
}
