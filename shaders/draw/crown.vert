// Places a far tree as a point, or with SHADOWING its shadow. An invocation is a tree.
#include "draw/floor.glsl"
#include "draw/point.glsl"

readonly buffer FarTrees { FarTree farTrees[]; };
readonly buffer SpeciesTable { Species species[]; };

// The outline is swept by an ellipse that moves from the foot of the crown to its tip, and may shrink to nothing.
flat out vec4 sweep;   // its start, and its way, in pixels
flat out vec3 ellipse; // its radii, and its taper
flat out vec4 paint;   // a crown's alpha is the haze
#if !defined(NO_SKY) && !defined(SHADOWING)
flat out float sun;
#endif
#if !defined(NO_WOODS) && !defined(SHADOWING)
flat out float veil;
#endif

const float LEAST_RADIUS = 0.8, LEAST_SHADOW = 1.0; // pixels

void main() {
    FarTree tree = farTrees[gl_VertexID];
    Species kind = species[tree.traits >> 24 & 15u];
    float spread = kind.spread * tree.size, inset = (1.0 - kind.taper) * min(kind.spread, 0.5 * (kind.height - kind.bole));
    vec3 low = vec3(tree.at, (kind.bole + inset) * tree.size), high = vec3(tree.at, (kind.height - inset) * tree.size);
    high.xy += swayOf(tree.at, high.z);
    vec3 foot = vec3(tree.at, floorAt(tree.at)), base = vec3(0.0, 0.0, foot.z);
    float steep = abs(normalize(view.eye.xyz - foot).z);
#ifdef SHADOWING
    vec3 from = seenAsShadow(low, spread), to = seenAsShadow(high, spread);
    float squash = steep, nearer = 2.0 * spread / max(steep, 0.2);
    paint = shadowAt(from);
#else
    vec3 from = seenFromEye(low + base), to = seenFromEye(high + base);
    float squash = mix(1.0, steep, kind.taper), nearer = spread + slackAt(foot, 0.0);
    paint = vec4(unpackUnorm4x8(tree.traits).rgb, hazeAt(from.z));
#ifndef NO_WOODS
    veil = float(tree.traits >> VEIL_SHIFT) / 15.0;
#endif
#ifndef NO_SKY
    sun = sunAt(tree.at);
#endif
#endif
    float radius = spread * view.focal / seenFromEye(foot).z;
    bool shows = min(from.z, to.z) > view.nearest;
#ifdef SHADOWING
    shows = shows && radius > LEAST_SHADOW;
#endif
    sweep = vec4(pixelOf(from), pixelOf(to) - pixelOf(from));
    ellipse = vec3(max(radius * vec2(1.0, squash), LEAST_RADIUS), kind.taper);
    vec2 least = min(sweep.xy - ellipse.xy, sweep.xy + sweep.zw - ellipse.xy * (1.0 - kind.taper));
    vec2 most = max(sweep.xy + ellipse.xy, sweep.xy + sweep.zw + ellipse.xy * (1.0 - kind.taper));
    // Some drivers drop a point whose middle is off the picture. Moved onto it, it still covers what shows.
    vec2 middle = clamp(0.5 * (least + most), vec2(0.5), view.size - 0.5);
    shows = shows && all(greaterThan(most, vec2(0.0))) && all(lessThan(least, view.size));
    gl_Position = vec4(2.0 * middle / view.size - 1.0, shows ? depthOf(from, nearer) : 2.0, 1.0);
    gl_PointSize = min(max(most.x - least.x, most.y - least.y) + 1.0, 255.0);
}
