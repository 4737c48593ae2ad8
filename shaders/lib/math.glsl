const float TAU = 6.2831853;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float squared(float x) { return x * x; }
float strongest(vec3 v) { return max(v.r, max(v.g, v.b)); }

// GLSL leaves `normalize` of nothing undefined; this gives nothing.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-20)); }

// From 0 to 1, and unlike its neighbours', to turn a pattern of taps by.
float pixel_noise(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }

// One of so many points that fill a disc of radius 1 evenly, from the middle out.
vec2 spiral(int index, int count) {
    float turn = 2.3999632 * float(index);
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(turn), sin(turn));
}

// The angle of an offset from the x axis. GLSL leaves `atan(0, 0)` undefined; this gives 0.
float angle_of(vec2 offset) { return atan(offset.y, offset == vec2(0.0) ? 1.0 : offset.x); }

// Like smoothstep, from 1 at `near` down to 0 at `far`.
float falloff(float near, float far, float x) { return 1.0 - smoothstep(near, far, x); }

// Within 0.02 of a sine, at a quarter of its cost to a CPU. For whatever is worked out by the pixel.
vec2 wave(vec2 angle) {
    vec2 ramp = abs(fract(angle / TAU - 0.25) * 4.0 - 2.0) - 1.0;
    return ramp * (1.5 - 0.5 * ramp * ramp);
}

float wave(float angle) { return wave(vec2(angle)).x; }

mat2 rotation(float angle) {
    float c = cos(angle), s = sin(angle);
    return mat2(c, s, -s, c);
}

// Signed distance, negative inside.
float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 q = abs(point) - half_size + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

float segment_distance(vec2 point, vec2 a, vec2 b) {
    vec2 along = b - a;
    return length(point - a - along * saturate(dot(point - a, along) / dot(along, along)));
}
