#include view.glsl
#include surface.glsl
#include tile.glsl
#include hash.glsl
#include leaves.glsl
#include room.glsl

// The stored depth of the page's lowest; the level of detail; lit windows out of 128; and which texel view is shown.
uniform ivec4 settings;

out uvec2 surface;

const float SHOP_FRONT_PX = 24.0;

// A few bricks or slabs are a step off, mostly in clusters.
int oddCell(int cell, ivec2 repeat) {
    uint odds = (hash(ivec3(repeat, cell >> 3)) & 255u) < 44u ? 100u : 6u;
    uint roll = hash(ivec3(repeat, cell + 256));
    return cell == 0 || (roll & 255u) >= odds ? 0 : (roll & 768u) == 0u ? 1 : -1;
}

void main() {
    vec2 uv = faceUv();
    ivec2 repeat;
    uint ink = inkAt(uv, rates.x < 0.9 && abs(rates.z) < 1e-4 && fract(uv.x + 0.01) >= rates.x, repeat);
    if ((ink & 255u) == 0u || place.z > 0.01) {
        discard;
    }
    Surface s = unpackSurface(uvec2(face.z & 255, face.x));
    s.depth = int(gl_FragCoord.z * float(2 * DEPTH_MIDDLE) + 0.5) + settings.x;
    s.ramp = rampOf(ink);
    s.tone = (int(ink) << 16 >> 24) + (face.z >> 24) + oddCell(int(ink >> 16 & 255u), repeat);
    s.flags = ink >> 24 & 31u;
    uint dice = hash(ivec3(repeat, face.y));

#if defined WITH_SPRING || defined WITH_AUTUMN || defined WITH_WINTER
    if (isSprite() && (s.flags & FOLIAGE) != 0u && isLeafRamp(s.ramp)) {
        // Zoomed out, a cell's trees share a tag, and a tree is about one clump.
        uint tree = settings.y < 3 ? hash(ivec3(s.tag, 0, 0)) >> 8 : dice >> 16;
#if defined WITH_SPRING
        s.ramp = springRamp(tree, dice >> 8);
#elif defined WITH_AUTUMN
        s.ramp = autumnRamp(s.ramp, tree, dice >> 8);
#else
        if (!isTwig(fromFoot(uv, repeat), int(dice))) {
            discard;
        }
        s.ramp = RAMP_WOOD;
        s.tone = -2;
        s.flags |= UNLINED;
#endif
    }
#endif
#ifdef WITH_LIT_WINDOWS
    bool shop = intBitsToFloat(face.w) < SHOP_FRONT_PX;
    if ((s.flags & WINDOW) != 0u && int(dice & 127u) < (shop ? settings.z * 2 : settings.z) && s.tag != ACTOR_TAG) {
        bool television = (dice >> 20 & 15u) == 0u && !shop;
        int room = settings.y < 2 && !shop ? roomTone(fromFoot(uv, repeat), tile.y >> 16, dice >> 8 & 255u) : 0;
        // Blinds, curtains and wares stand against the light.
        s.tone = (s.ramp == RAMP_GLASS ? room : clamp(s.tone, -2, 0) - 1) - ((dice >> 24 & 3u) == 0u && !shop ? 1 : 0);
        s.ramp = television ? RAMP_GLASS : RAMP_GLOW;
        s.flags |= GLOWS;
    }
#endif
#ifdef WITH_FLASH
    int flashRamp = (face.z >> 8 & 255) - 1;
    s.ramp = flashRamp < 0 ? s.ramp : uint(flashRamp);
    s.flags |= flashRamp < 0 ? 0u : GLOWS | WINDOW;
#endif
#ifdef WITH_TEXELS
    uvec2 phase = uvec2(fract(uv + 0.01) * 6.0);
    ivec2 texel = ivec2(floor(uv + 0.01));
    float rate = max(length(rates.xz), length(rates.yw));
    s.key = settings.w == 0 ? phase.x * 6u + phase.y
              : settings.w == 1 ? uint(texel.x + texel.y & 1 | ((texel.x >> 4) + (texel.y >> 4) & 1) << 1)
              : uint(clamp(log2(rate) * 4.0 + 5.5, 0.0, 10.0));
#endif
    surface = packSurface(s);
}
