#include tile.glsl
#include leaves.glsl

// Leaves and railings let the sun through.
void main() {
    ivec2 repeat;
    vec2 uv = faceUv();
    uint ink = inkAt(uv, false, repeat);
    bool gap = (ink & 255u) == 0u;
#ifdef WITH_WINTER
    gap = gap || (isSprite() && isLeafRamp(rampOf(ink)) && !isTwig(fromFoot(uv, repeat), face.y >> 12));
#endif
    if (gap) {
        discard;
    }
}
