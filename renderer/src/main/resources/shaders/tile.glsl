// Looks up a fragment's texel in the atlas. Ink says what its bytes mean.

#define FACE in
#include face.glsl

uniform usampler2DRect atlas;

const uint THIN = 1u << 29;

// The tile's coordinates at this pixel's centre.
vec2 faceUv() {
    vec2 offset = floor(place.xy) + 0.5 - anchor.zw;
    return anchor.xy + rates.xy * offset.x + rates.zw * offset.y;
}

// Zero in the gaps between repeats. If this pixel is the `second` on its texel, a thin line gives way to the next texel.
uint inkAt(vec2 uv, bool second, out ivec2 repeat) {
    ivec2 period = ivec2(tile.z & 0xFFFF, tile.z >> 16);
    ivec2 size = ivec2(tile.y & 0xFFFF, tile.y >> 16);
    vec2 whole = floor(uv + 0.01);
    repeat = ivec2(floor((whole + 0.5) * (1.0 / vec2(period))));
    ivec2 texel = ivec2(whole) - repeat * period;
    uvec2 inks = FETCH(atlas, ivec2(tile.x & 0xFFFF, tile.x >> 16) + texel).rg;
    bool next = second && (inks.x & THIN) != 0u;
    bool wraps = next && texel.x + 1 == period.x;
    repeat.x += int(wraps);
    return (wraps ? texel.x : texel.x + int(next)) < size.x && texel.y < size.y ? (next ? inks.y : inks.x) : 0u;
}

uint rampOf(uint ink) {
    uint slot = ink & 255u;
    return slot >= 8u ? slot - 8u : uint(tile.w) >> (slot - 1u) * 8u & 63u;
}

bool isSprite() {
    return (face.z >> 16 & 3) == SPRITE;
}

// A texel, counted from the middle of its tile's lower edge.
ivec2 fromFoot(vec2 uv, ivec2 repeat) {
    return ivec2(floor(uv + 0.01)) - repeat * ivec2(tile.z & 0xFFFF, tile.z >> 16) - ivec2((tile.y & 0xFFFF) / 2, 0);
}
