// sprite.vert while any unit is marked. A sprite paints its own mark and bar, since more points would double its cost.
#include "draw/point.glsl"
#include "draw/signs.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Hulls { Hull hulls[]; };

flat out vec4 ring;    // its middle in pixels, and one over its radii
flat out vec4 bar;     // its lower left and upper right
flat out vec4 vitals;  // their colour, and where the bar's health ends
flat out vec4 stamp;   // the mark's shape and strength, and one over its inner radii

// In pixels of height: where a chosen unit's highlight begins and where it is whole, and the least that has a bar if it is hurt, and if not.
const vec2 HIGHLIGHTING = vec2(28.0, 6.0);
const vec2 BARRED_FROM = vec2(10.0, 24.0);

// Highlights a livery, and returns the side of a point, round that middle, that holds the signs.
float markedSide(uint slot, vec3 feet, vec2 middle, inout vec3 livery) {
    Badge badge = badges[slot];
    Signs signs = signsOf(badge, slot, lives[slot]);
    Hull hull = hulls[typeOf(badge)];
    vec3 seen = seenFromEye(feet), head = seenFromEye(feet + vec3(0.0, 0.0, hull.height));
    float metre = view.focal / seen.z, tall = looks[typeOf(badge)].stature * metre;
    bool barred = signs.barred && tall > (signs.health < 1.0 ? BARRED_FROM.x : BARRED_FROM.y), ringed = signs.emphasis != UNMARKED;
    vec4 box = barOver(pixelOf(head), hull.ring * view.focal / head.z);

    vec2 radii = hull.ring * metre * vec2(1.0, max(normalize(view.eye.xyz - feet).z, 0.3));
    ring = vec4(pixelOf(seen), 1.0 / max(radii, 0.01));
    bar = barred ? vec4(box.xy, box.xy + box.zw) : vec4(-1.0);
    vitals = vec4(healthColorOf(signs.health), box.x + ceil(signs.health * box.z));
    stamp = vec4(signs.shape, signs.emphasis == BOLD ? 1.0 : ringed ? FAINTNESS : 0.0, 1.0 / max(radii - marking.scale, 0.01));
    if (signs.emphasis == BOLD) livery = mix(highlightOf(signs), livery, smoothstep(HIGHLIGHTING.y, HIGHLIGHTING.x, tall));

    vec2 reach = ringed ? abs(ring.xy - middle) + radii * (signs.shape == HOSTILE ? WIDEST_OUTLINE : 1.0) : vec2(0.0);
    if (barred) reach = max(reach, max(middle - bar.xy, bar.zw - middle));
    return 2.0 * max(reach.x, reach.y);
}

#define MARKED
#include "draw/sprite.vert"
