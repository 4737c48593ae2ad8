// Places a vertex of a material's own model.
#include "lib/solid_vertex.glsl"

in vec3 in_vertex, in_normal;
in vec4 in_detail;

void place_vertex(int index) {
    Piece piece = this_piece();
    move(piece);
    vec3 size = 2.0 * piece.half_size;
    Vertex vertex = Vertex(in_vertex * size, unit(in_normal / max(size, 1e-6)), in_detail.xy, in_detail.z, in_detail.w);
#ifdef DEFORMS
    deform(piece, vertex);
#endif
    v_normal = vertex.normal;
    v_detail = vec4(vertex.uv, vertex.part, vertex.occlusion);
    emit_solid(piece, orientation(piece), vertex.position, 1.0);
}
