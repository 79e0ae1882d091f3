// A shadow map's depth is a height, in the pixels of the level of detail.

const float SHADOW_LOWEST = -1024.0;
const float SHADOW_RANGE = 20480.0;

float shadowDepth(float height) {
    return (height - SHADOW_LOWEST) / SHADOW_RANGE;
}
