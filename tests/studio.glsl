// A plain atmosphere: a dark room that is brighter overhead.
vec3 haze(vec3 direction) { return vec3(0.012, 0.014, 0.035); }

vec3 sky(vec3 direction) { return haze(direction) + 0.3 * saturate(direction.y); }
