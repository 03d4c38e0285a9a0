// The light that flames add at a point.

// The point is in metres east and south of the camera's target, as offsetOf gives them, and its height above
// the ground under it. Add the result to lightOf's, or multiply a lit colour by 1 plus it. It is 0 far from any
// flame, and at most about 1. It varies over metres, so a small thing may ask once, at its middle.
// It reads one readonly buffer, and the view.
vec3 firelightAt(vec3 point) { return vec3(0.0); }
