// A green room, brighter overhead.
vec3 haze(vec3 direction) { return vec3(0.0, 0.04, 0.01); }

vec3 sky(vec3 direction) { return haze(direction) + vec3(0.0, 0.1, 0.03) * saturate(direction.y); }
