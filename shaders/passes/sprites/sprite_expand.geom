#version 330
// Expands a sprite into its strips. SHAPE gives `void place_vertex(int vertex)`.
// With STARTS_COPIES it also gives `bool start_copy(int copy)`, for the work that a strip's vertices
// share. A strip for which that is false may be left out.
layout(points) in;
layout(triangle_strip, max_vertices = MOST_VERTICES) out;

#include "lib/sprite.glsl"
#include SHAPE

const int ORDER[] = int[](STRIP_ORDER);

in vec4 point_place[], point_color[];
in vec3 point_size_texture[];
in vec4 point_extra0[], point_extra1[], point_extra2[], point_extra3[], point_extra4[];

void main() {
    load_sprite(
        point_place[0], point_size_texture[0].xy, point_color[0], point_size_texture[0].z,
        vec4[EXTRA_VECTORS](point_extra0[0], point_extra1[0], point_extra2[0], point_extra3[0], point_extra4[0]));
    for (int copy = 0; copy < STRIP_COPIES; copy++) {
#ifdef STARTS_COPIES
        if (!start_copy(copy)) continue;
#endif
        for (int i = 0; i < ORDER.length(); i++) {
            place_vertex(copy * STRIP_CORNERS + ORDER[i]);
            EmitVertex();
        }
        EndPrimitive();
    }
}
