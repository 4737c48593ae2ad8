// Built-in functions that note each use which GLSL leaves undefined.
bool is_undefined = false;

#define STRICT(T) \
    T strict_pow(T x, T y) { \
        is_undefined = is_undefined || LEAST(x) < 0.0 || LEAST(max(x, y)) <= 0.0; return pow(x, y); } \
    T strict_sqrt(T x) { is_undefined = is_undefined || LEAST(x) < 0.0; return sqrt(x); } \
    T strict_inversesqrt(T x) { is_undefined = is_undefined || LEAST(x) <= 0.0; return inversesqrt(x); } \
    T strict_log2(T x) { is_undefined = is_undefined || LEAST(x) <= 0.0; return log2(x); } \
    T strict_asin(T x) { is_undefined = is_undefined || LEAST(1.0 - abs(x)) < 0.0; return asin(x); } \
    T strict_atan(T y, T x) { is_undefined = is_undefined || LEAST(abs(x) + abs(y)) == 0.0; return atan(y, x); } \
    T strict_normalize(T x) { is_undefined = is_undefined || dot(x, x) == 0.0; return normalize(x); } \
    BOUNDED(T, T)
#define BOUNDED(T, B) \
    T strict_clamp(T x, B low, B high) { \
        is_undefined = is_undefined || LEAST(high - low) < 0.0; return clamp(x, low, high); } \
    T strict_smoothstep(B low, B high, T x) { \
        is_undefined = is_undefined || LEAST(high - low) <= 0.0; return smoothstep(low, high, x); }

float LEAST(float x) { return x; }
float LEAST(vec2 x) { return min(x.x, x.y); }
float LEAST(vec3 x) { return min(LEAST(x.xy), x.z); }
float LEAST(vec4 x) { return min(LEAST(x.xy), LEAST(x.zw)); }

STRICT(float) STRICT(vec2) STRICT(vec3) STRICT(vec4)
BOUNDED(vec2, float) BOUNDED(vec3, float) BOUNDED(vec4, float)

ivec2 strict_clamp(ivec2 x, ivec2 low, ivec2 high) { return ivec2(strict_clamp(vec2(x), vec2(low), vec2(high))); }

#define pow strict_pow
#define sqrt strict_sqrt
#define inversesqrt strict_inversesqrt
#define log2 strict_log2
#define asin strict_asin
#define atan strict_atan
#define normalize strict_normalize
#define clamp strict_clamp
#define smoothstep strict_smoothstep
#define main lenient_main
