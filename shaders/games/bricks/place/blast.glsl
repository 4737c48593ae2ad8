// The wave of light that a blast sends through the valley.
#include "lib/place/ripples.glsl"

const float BLAST_SPEED = 52.0, BLAST_WIDTH = 60.0;
const float BLAST_EVEN_WITHIN = 30.0;  // beyond this it gathers speed, to reach the peaks in time

Swell blast_at(vec3 position) {
    vec3 offset = position - COURT;
    float shortened = BLAST_EVEN_WITHIN * log(1.0 + length(offset) / BLAST_EVEN_WITHIN);
    return swell_at(COURT + unit(offset) * shortened, BLAST_SPEED, BLAST_WIDTH);
}

// What a white face gives back of it.
vec3 blast_light(vec3 position, vec3 normal) {
    return blast_at(position).light * (0.7 + 3.0 * saturate(dot(normal, unit(COURT - position))));
}
