// Noise that is fixed to the map, and as fine far from its corner as near it.
#include "base/arithmetic.glsl"
#include "draw/view.glsl"

// From -1 to 1.
float speck(ivec2 point, int salt) {
    return float(int(scramble(uint(point.x) * 0x9E3779B1u + uint(point.y) * 0x85EBCA77u + uint(salt)))) / 2147483648.0;
}

// Blotches about 2^bits millimetres wide, which fade out as they shrink to the size of a pixel.
float blotches(ivec2 position, int bits) {
    float side = float(1 << bits);
    float strength = smoothstep(0.7, 2.5, side / (params.pixel * MILLIMETRES));
    if (strength == 0.0) return 0.0;
    // Each size has its own slant, so that their lattices do not line up.
    ivec2 slant = position.yx >> (1 + (bits & 1));
    position += (bits & 2) == 0 ? ivec2(slant.x, -slant.y) : ivec2(-slant.x, slant.y);
    ivec2 corner = position >> bits;
    vec2 t = smoothstep(0.0, side, vec2(position - (corner << bits)));
    float north = mix(speck(corner, bits), speck(corner + ivec2(1, 0), bits), t.x);
    float south = mix(speck(corner + ivec2(0, 1), bits), speck(corner + 1, bits), t.x);
    return strength * mix(north, south, t.y);
}
