uint hash(ivec3 key) {
    uint h = uint(key.x) * 0x9E3779B1u + uint(key.y) * 0x85EBCA77u + uint(key.z) * 0xC2B2AE3Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return h ^ h >> 13;
}

// Smooth hills from 0 to 1, one to each unit square.
float noise(vec2 at, int seed) {
    ivec2 cell = ivec2(floor(at));
    vec2 blend = smoothstep(0.0, 1.0, fract(at));
    uvec4 corners = uvec4(hash(ivec3(cell, seed)), hash(ivec3(cell + ivec2(1, 0), seed)),
                          hash(ivec3(cell + ivec2(0, 1), seed)), hash(ivec3(cell + 1, seed)));
    vec4 heights = vec4(ivec4(corners & 255u)) / 255.0;
    vec2 rows = mix(heights.xz, heights.yw, blend.x);
    return mix(rows.x, rows.y, blend.y);
}

// The 4 by 4 ordered dither, from 0 to 15.
int bayer(ivec2 pixel) {
    int crossed = pixel.x ^ pixel.y;
    return (crossed & 1) << 3 | (pixel.y & 1) << 2 | crossed & 2 | (pixel.y & 2) >> 1;
}
