// Looks up a fragment's texel in the atlas. Ink says what its bytes mean.

#define FACE in
#include face.glsl

uniform usampler2D atlas;

const uint THIN = 1u << 29;

// u, v, depth and height at this pixel's centre.
vec4 faceValues() {
    vec2 offset = vec2(ivec2(gl_FragCoord.xy) - face.xy);
    return atAnchor + perX * offset.x + perY * offset.y;
}

// Zero in the gaps between repeats.
uint inkAt(vec2 uv, out ivec2 repeat) {
    ivec2 period = ivec2(tile.z & 0xFFFF, tile.z >> 16);
    vec2 whole = floor(uv + 0.01);
    repeat = ivec2(floor((whole + 0.5) / vec2(period)));
    ivec2 texel = ivec2(whole) - repeat * period;
    uint ink = texelFetch(atlas, ivec2(tile.x & 0xFFFF, tile.x >> 16) + texel, 0).r;
    return texel.x < (tile.y & 0xFFFF) && texel.y < (tile.y >> 16) ? ink : 0u;
}
