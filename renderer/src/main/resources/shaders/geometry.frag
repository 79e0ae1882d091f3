#include view.glsl
#include surface.glsl
#include tile.glsl
#include hash.glsl

out uvec2 surface;

// A few bricks or slabs are a step off, mostly in clusters.
int oddCell(int cell, ivec2 repeat) {
    uint odds = (hash(ivec3(repeat, cell >> 3)) & 255u) < 44u ? 100u : 6u;
    uint roll = hash(ivec3(repeat, cell + 256));
    return cell == 0 || (roll & 255u) >= odds ? 0 : (roll & 768u) == 0u ? 1 : -1;
}

void main() {
    vec4 values = faceValues();
    ivec2 repeat;
    uint ink = inkAt(values.xy, repeat);
    // Where a thin line's texel would cover a second pixel, that pixel takes the next texel.
    if ((ink & THIN) != 0u && perX.x < 0.9 && abs(perY.x) < 1e-4 && fract(values.x + 0.01) >= perX.x) {
        ink = inkAt(values.xy + vec2(1.0, 0.0), repeat);
    }
    uint slot = ink & 255u;
    if (slot == 0u || values.w > meshFraction.w + 0.01) {
        discard;
    }
    Surface s;
    s.depth = int(floor(values.z * float(DEPTH_STEPS) + 0.5)) + meshWhole.z * DEPTH_STEPS + DEPTH_MIDDLE;
    s.tag = uint(meshWhole.w) & 255u;
    s.ramp = slot >= 8u ? slot - 8u : uint(tile.w) >> (slot - 1u) * 8u & 63u;
    s.tone = (int(ink) << 16 >> 24) + (face.z << 24 >> 24) + oddCell(int(ink >> 16 & 255u), repeat);
    s.normal = uint(face.z) >> 10;
    s.flags = ink >> 24 & 31u;
    s.variant = hash(ivec3(repeat, face.w)) & 127u;
    surface = packSurface(s);
    gl_FragDepth = float(s.depth) / float(2 * DEPTH_MIDDLE);
}
