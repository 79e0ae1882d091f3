#include view.glsl
#include surface.glsl
#include shade.glsl
#include hash.glsl

uniform usampler2D surfaces;
uniform usampler2D steps;
uniform vec3 toKey;
uniform int outlineSteps;
uniform int highlightSteps;

out uint paletteIndex;

// How much farther than its plane a neighbour must be for a pixel to be an outline.
const float GAP = 10.0;
const float FOLIAGE_GAP = 110.0;

Surface s;
vec3 normal;
vec2 slope;
bool outline = false;
bool seam = false;
bool crease = false;
bool shore = false;
bool besideGlow = false;

void compare(ivec2 offset) {
    Surface other = unpackSurface(texelFetch(surfaces, max(ivec2(gl_FragCoord.xy) + offset, 0), 0).rg);
    bool leaves = (s.flags & FOLIAGE) != 0u;
    float expected = leaves ? 0.0 : dot(slope, vec2(offset));
    float nearer = float(s.depth - other.depth) / float(DEPTH_STEPS);
    float drop = nearer + expected;
    float gap = leaves ? FOLIAGE_GAP : GAP + 0.3 * abs(expected);
    outline = outline || (drop > gap && nearer > 0.0);
    bool flush = abs(drop) <= gap && !leaves;
    seam = seam || (flush && offset.x > 0 && other.tag != s.tag && other.tag != 0u && s.tag != 0u);
    crease = crease || (flush && drop > 0.1 && dot(normal - unpackNormal(other.normal), toKey) > 0.15);
    shore = shore || (flush && (s.flags & ~other.flags & WATER) != 0u);
    besideGlow = besideGlow || (other.flags & GLOWS) != 0u;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    s = unpackSurface(texelFetch(surfaces, pixel, 0).rg);
    normal = unpackNormal(s.normal);
    slope = depthSlope(vec3(normal.x, normal.y * TEXELS_PER_HEIGHT_PX, normal.z));
    compare(ivec2(1, 0));
    compare(ivec2(-1, 0));
    compare(ivec2(0, 1));
    compare(ivec2(0, -1));

    Shade lit = unpackShade(texelFetch(steps, pixel, 0).r);
    // Zoomed out most pixels are at an edge, and full lines would blacken the picture.
    int ink = viewOrigin.w < 2 ? outlineSteps : (outlineSteps + 1) / 2;
    int line = outline ? -ink : seam ? -min(ink, 1) : crease ? highlightSteps : 0;
    line = shore ? 2 : (s.flags & UNLINED) != 0u || lit.lighting == EMITTED ? 0 : line;
    lit.step += line;
#ifdef WITH_LAMPS
    lit.lighting = besideGlow ? max(lit.lighting, LAMP_EDGE) : lit.lighting;
#endif
    uint colour = colourOf(lit);
#ifdef WITH_PALETTE
    colour >>= line == 0 && uint(bayer(pixel + viewOrigin.xy)) < colour >> 16 ? 8 : 0;
#endif
    paletteIndex = s.depth == 0 ? 0u : colour & 255u;
}
