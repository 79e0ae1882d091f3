#include shadow-range.glsl

uniform sampler2DArray shadowHeights;
uniform usampler2D shadowTable;
uniform mat3 toShadow;

// Whether the sun reaches a point of the plan, if whatever is less than `bias` above it is left out.
bool inSun(vec3 point, float bias) {
    vec3 projected = toShadow * point;
    ivec2 texel = ivec2(floor(projected.xy));
    int layer = int(texelFetch(shadowTable, texel >> 9 & 127, 0).r);
    return texelFetch(shadowHeights, ivec3(texel & 511, layer), 0).r < shadowDepth(projected.z + bias);
}
