#include view.glsl
#include surface.glsl
#include tile.glsl
#include hash.glsl
#include leaves.glsl
#include room.glsl

uniform int litWindows; // out of 128
uniform int flashRamp;  // negative unless the mesh is flashing
uniform int texelView;  // 0 for phase, 1 for the grid and 2 for texels per pixel

out uvec2 surface;

const float SHOP_FRONT_PX = 24.0;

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
    if ((ink & 255u) == 0u || values.w > meshFraction.w + 0.01) {
        discard;
    }
    Surface s;
    s.depth = int(floor(values.z * float(DEPTH_STEPS) + 0.5)) + meshWhole.z * DEPTH_STEPS + DEPTH_MIDDLE;
    s.tag = uint(meshWhole.w) & 255u;
    s.ramp = rampOf(ink);
    s.tone = (int(ink) << 16 >> 24) + (face.z << 24 >> 24) + oddCell(int(ink >> 16 & 255u), repeat);
    s.normal = uint(face.z) >> 10;
    s.flags = ink >> 24 & 31u;
    uint dice = hash(ivec3(repeat, face.w));
    s.variant = dice & 127u;

#if defined WITH_SPRING || defined WITH_AUTUMN || defined WITH_WINTER
    if (isSprite() && (s.flags & FOLIAGE) != 0u && isLeafRamp(s.ramp)) {
        // Zoomed out, a cell's trees share a tag, and a tree is about one clump.
        uint tree = viewOrigin.w < 3 ? hash(ivec3(s.tag, 0, 0)) >> 8 : dice >> 16;
#if defined WITH_SPRING
        s.ramp = springRamp(tree, dice >> 8);
#elif defined WITH_AUTUMN
        s.ramp = autumnRamp(s.ramp, tree, dice >> 8);
#else
        if (!isTwig(fromFoot(values.xy, repeat), int(dice))) {
            discard;
        }
        s.ramp = RAMP_WOOD;
        s.tone = -2;
        s.flags |= UNLINED;
#endif
    }
#endif
#ifdef WITH_LIT_WINDOWS
    int odds = atAnchor.w < SHOP_FRONT_PX ? litWindows * 2 : litWindows;
    if ((s.flags & WINDOW) != 0u && int(s.variant) < odds && s.tag != ACTOR_TAG) {
        bool television = (dice >> 20 & 15u) == 0u;
        int room = viewOrigin.w < 2 ? roomTone(fromFoot(values.xy, repeat), tile.y >> 16, dice >> 8 & 255u) : 0;
        s.ramp = television ? RAMP_GLASS : RAMP_GLOW;
        s.tone = room - ((dice >> 24 & 3u) == 0u ? 1 : 0);
        s.flags |= GLOWS;
    }
#endif
#ifdef WITH_FLASH
    s.ramp = flashRamp < 0 ? s.ramp : uint(flashRamp);
    s.flags |= flashRamp < 0 ? 0u : GLOWS | WINDOW;
#endif
#ifdef WITH_TEXELS
    uvec2 phase = uvec2(fract(values.xy + 0.01) * 6.0);
    ivec2 texel = ivec2(floor(values.xy + 0.01));
    float rate = max(length(vec2(perX.x, perY.x)), length(vec2(perX.y, perY.y)));
    s.variant = texelView == 0 ? phase.x * 6u + phase.y
              : texelView == 1 ? uint(texel.x + texel.y & 1 | ((texel.x >> 4) + (texel.y >> 4) & 1) << 1)
              : uint(clamp(log2(rate) * 4.0 + 5.5, 0.0, 10.0));
#endif
    surface = packSurface(s);
    gl_FragDepth = float(s.depth) / float(2 * DEPTH_MIDDLE);
}
