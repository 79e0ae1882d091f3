// A shadow map's depth is a height, in the pixels of the level of detail.

const float SHADOW_LOWEST = -1024.0;
const float SHADOW_RANGE = 20480.0;

float shadowDepth(float height) {
    return (height - SHADOW_LOWEST) * (1.0 / SHADOW_RANGE);
}

uniform sampler2DArray shadowHeights;
uniform usampler2DRect shadowTable;
uniform mat3 toShadow;

// Whether the sun reaches a point of the plan, if whatever is less than `bias` above it is left out.
bool inSun(vec3 point, float bias) {
    vec3 projected = toShadow * point;
#ifdef WITH_UNLOCKED
    // Texels that follow the camera, as those of a map that is fitted to the view do.
    vec2 camera = (toShadow * (toPlan * vec3(viewOrigin.xyz))).xy;
    projected.xy = floor(projected.xy - camera) + camera + 0.5;
#endif
    ivec2 texel = ivec2(floor(projected.xy));
    int layer = int(FETCH(shadowTable, texel >> 8 & 127).r);
    return texture(shadowHeights, vec3((vec2(texel & 255) + 0.5) / 256.0, layer)).r < shadowDepth(projected.z + bias);
}
