// The light that flames add at a point.

vec3 firelightAt(vec3 point) { return vec3(0.0); }
