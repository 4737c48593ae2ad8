// The wave of light that a blast sends through the valley.
#include "lib/place/ripples.glsl"

const vec3 COURT = vec3(0.0, COURT_HEIGHT_UP, 0.0);
const float BLAST_SPEED = 135.0, BLAST_WIDTH = 190.0;
const float BLAST_EVEN_WITHIN = 30.0;  // beyond this it gathers speed, to reach the peaks in time

Swell blast_at(vec3 position) {
    vec3 offset = position - COURT;
    float shortened = BLAST_EVEN_WITHIN * log(1.0 + length(offset) / BLAST_EVEN_WITHIN);
    return swell_at(COURT + unit(offset) * shortened, BLAST_SPEED, BLAST_WIDTH);
}

// What a white face gives back of it.
vec3 blast_light(vec3 position, vec3 normal) {
    Swell blast = blast_at(position);
    // Dim orange would read as mud, so the wave's tail is crimson and only its crest is gold.
    vec3 tint = mix(vec3(1.0, 0.12, 1.6), vec3(1.0), saturate(blast.height * blast.height * 4.0));
    return blast.light * tint * (1.0 + 8.0 * squared(saturate(dot(normal, unit(COURT - position)))));
}
