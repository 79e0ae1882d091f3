#include view.glsl
#include surface.glsl
#include shade.glsl
#include hash.glsl

uniform usampler2DRect surfaces;
uniform sampler2DRect lampLight;

flat in ivec4 rect;
flat in ivec4 first;  // shape, ramp, step, and the sixteenths of it that are drawn
flat in ivec4 second; // its depth, as surfaces store theirs

out uint paletteIndex;

// The ordinals of Particle.Shape.
const int STREAK = 1;
const int SPLASH = 2;
const int PUFF = 3;
const int FLAME = 4;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 within = pixel - rect.xy;
    Surface s = unpackSurface(FETCH(surfaces, pixel).rg);
#ifdef WITH_LAMPS
    int behind = lampLighting(FETCH(lampLight, pixel).r, SUN);
#else
    int behind = SUN;
#endif

    vec2 fromCentre = (vec2(within) + 0.5) / vec2(rect.zw) * 2.0 - 1.0;
    bool ring = abs(length(fromCentre) - 0.85) < 0.25 && unpackNormal(s.normal).y > 0.9 && (s.flags & FOLIAGE) == 0u;
    bool drawn = first.x == SPLASH ? ring
               : first.x == STREAK ? within.x == rect.z - 1 - within.y * rect.z / rect.w
               : rect.z < 3 || length(fromCentre) < 0.95;
    bool thinned = (bayer(pixel + viewOrigin.xy) | 3) >= first.w;
    if (!drawn || thinned || s.depth > second.x || (s.depth == 0 && first.x != FLAME)) {
        discard;
    }
    // A particle takes the light of what is behind it, and so shines in a lamp's pool.
    int lighting = first.x == FLAME ? EMITTED : behind;
    int underside = first.x == PUFF && fromCentre.y + fromCentre.x * 0.4 > 0.35 ? 1 : 0;
    Shade own = first.x == SPLASH ? Shade(BASE_STEP + s.tone + 2, lighting, s.ramp, 0)
                                  : Shade(first.z - underside, lighting, uint(first.y), 0);
    paletteIndex = colourOf(own) & 255u;
}
