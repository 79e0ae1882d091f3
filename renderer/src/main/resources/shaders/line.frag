#include view.glsl
#include surface.glsl

uniform usampler2D surfaces;
uniform usampler2D steps;
uniform vec3 toSun;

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
    crease = crease || (flush && drop > 0.1 && dot(normal - unpackNormal(other.normal), toSun) > 0.15);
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

    int lit = int(texelFetch(steps, pixel, 0).r & 255u) - 16;
    int line = (s.flags & UNLINED) != 0u ? 0 : outline ? -2 : seam ? -1 : crease ? 1 : 0;
    paletteIndex = s.depth == 0 ? 0u : 1u + s.ramp * uint(RAMP_STEPS) + uint(clamp(lit + line, 0, RAMP_STEPS - 1));
}
