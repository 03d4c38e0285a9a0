// Paints and lights ground that has height, and its water. An invocation is a pixel.
#include "draw/hills.glsl"

centroid in vec3 point;
centroid in vec2 onPage;
centroid in float sunlit;
flat in uint slot;
out vec4 color;

const float GRAZING = 0.02;
const float POND = 1.6, BROOK = 1.3; // the depths of painted water, and of a river too narrow for its page

void main() {
    vec3 seen = seenFromEye(point);
    Land land = landOf(Leaf(slot, onPage));
    float pixel = seen.z / view.focal, facing = clamp(abs(dot(land.normal, view.eye.xyz - point)) / seen.z, GRAZING, 1.0);
    Glance here = Glance(point, point.z + float(view.level) / MILLIMETRES, pixel, pixel * inversesqrt(facing));
    Grain grain = grainAt(point.xy, here.mean);
    Surface surface = wildsOf(here, land, grain, params.snowline);
    float depth = max(-land.height + clamp(-4.0 * land.height, 0.0, params.shelf), BROOK * land.stream), past = pastEdge(point.xy), outside = clamp(0.5 + past / here.mean, 0.0, 1.0);
    float wet = max(smoothstep(0.0, 0.03 + 0.02 * here.mean, -land.height), 0.85 * land.stream);

#ifndef ALL_GRASS
    Blend blend = blendAt(point.xy);
    vec2 pools = vec2(blend.kinds.w, blend.shallows) / blend.weight;
    float wild = blend.wild / blend.weight, pooled = pools.x + pools.y;
    vec3 painted = paintOf(blend, grain) + wild * surface.paint;
    painted += pools.x * (SAND - terrainColor(OPEN_WATER)) + pools.y * (SAND - terrainColor(SHALLOWS));
    painted = builtOn(painted, blend, grain, pixel, wild + blend.kinds.x / blend.weight);
    cover(surface, Surface(painted, mix(land.normal, surface.normal, wild)), 1.0 - outside);
    depth = mix(depth * wild + dot(pools, vec2(POND * pools.x, 0.5 * WADING)), depth, outside);
    wet = mix((wet * wild + smoothstep(0.1, 0.4, pooled)) * (1.0 - min(blend.built.x + blend.built.y, 1.0)), wet, outside);
#endif

    vec3 glow = glowAt(vec3(point.xy, 0.0)), normal = surface.normal;
    // From afar the shape of gentle hills would not show in their true light.
    normal = normalize(normal + vec3(land.normal.xy * 2.4 * TO_SUN.z * TO_SUN.z * mix(0.15, 1.0, smoothstep(0.2, 3.0, pixel)) * pow(land.normal.z, 8.0), 0.0));
    vec3 lit = litGround(surface.paint, normal, point, glow, sunlit);
    lit = mix(lit, waterOver(lit, max(depth, 0.0), here, grain, sunlit * sunAt(point.xy), glow), min(wet, 1.0));
    color = vec4(hazed(lit * mix(vec3(1.0), OFF_MAP, outside), seen), 1.0);
}
