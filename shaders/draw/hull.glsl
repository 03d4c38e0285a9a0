// The box that a unit fills in a frame.
#include "draw/burden.glsl"
#include "draw/look.glsl"
#include "draw/picking.glsl"
#include "draw/rise.glsl"

readonly buffer Hulls { Hull hulls[]; };

Hull hullOf(uint slot, Badge badge) {
    Hull hull = hulls[typeOf(badge)];
#ifndef NO_ECONOMY
    const float SCAFFOLDING = 2.0; // metres over the walls
    hull.height = min(hull.height, topOf(unbuiltOf(burdenOf(slot, badge)), hull.height) + SCAFFOLDING);
#endif
    return hull;
}

// The velocity stands in for the last step, which is known only of units that were drawn large.
vec3 footOf(Motion motion) {
    return footOf(motion.position) - vec3(view.lag * vec2(unpackPair(motion.velocity)) / (MILLIMETRES * float(1 << VELOCITY_BITS)), 0.0);
}

// Ahead, to the right and up.
mat3 axesOf(Motion motion) {
    float heading = float(motion.heading & 0xFFFFu) * (TURN / 65536.0);
    vec2 ahead = vec2(cos(heading), sin(heading));
    return mat3(ahead, 0.0, -ahead.y, ahead.x, 0.0, 0.0, 0.0, 1.0);
}
