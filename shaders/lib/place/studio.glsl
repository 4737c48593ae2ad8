// A plain atmosphere, for a game that has no place of its own yet: a dark room that is brighter overhead.
vec3 haze(vec3 direction) { return vec3(0.012, 0.014, 0.035); }

vec3 sky(vec3 direction) { return haze(direction) + vec3(0.3, 0.33, 0.45) * squared(saturate(0.6 * direction.y + 0.4 * direction.z + 0.1)); }
