#include tile.glsl

// Leaves and railings let the sun through.
void main() {
    ivec2 repeat;
    if ((inkAt(faceValues().xy, repeat) & 255u) == 0u) {
        discard;
    }
}
