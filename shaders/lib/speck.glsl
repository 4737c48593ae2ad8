// Particles that are single points, and the currents that carry them.
#include "lib/color.glsl"

flat out vec3 v_light;

// A swirl with no sources or sinks: each component depends on the other axis alone.
vec2 current(vec2 point, float time) {
    return vec2(sin(point.y + time) + 0.5 * sin(2.3 * point.y - 2.0 * time + 1.7),
                cos(point.x - time) + 0.5 * cos(2.1 * point.x + 3.0 * time + 0.6));
}

// A point gives the same light at any resolution: a whole pixel that is too large is dimmed.
void emit(vec3 light) {
    float wanted = scene.short_side_pixels / 900.0;
    gl_PointSize = max(1.0, floor(wanted + 0.5));
    v_light = light * squared(wanted / gl_PointSize);
}
