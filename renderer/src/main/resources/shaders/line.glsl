// Outlines, seams, creases and shores, from a pixel's four neighbours.

uniform vec2 lineSteps; // down the ramp for an outline, and up it for a crease

// How much farther than its plane a neighbour must be for a pixel to be an outline.
const float GAP = 10.0;
const float FOLIAGE_GAP = 110.0;
const int CREASE_KEY = 4;

struct Edges {
    bool outline;
    bool seam;
    bool crease;
    bool shore;
    bool besideGlow;
    bool tucked; // whether something stands just above and close in front: an eave, a sill, a wall on the ground
};

// `expected` is how much nearer the neighbour would be if it lay in this pixel's plane.
void compare(Surface s, Surface other, float expected, bool owner, inout Edges edges) {
    bool leaves = (s.flags & FOLIAGE) != 0u;
    float nearer = float(s.depth - other.depth) * (1.0 / float(DEPTH_STEPS));
    float drop = nearer + expected;
    float gap = leaves ? FOLIAGE_GAP : GAP + 0.3 * abs(expected);
    bool flush = abs(drop) <= gap && !leaves;
    edges.outline = edges.outline || (drop > gap && nearer > 0.0);
    edges.seam = edges.seam || (owner && flush && other.tag != s.tag && other.tag != 0u && s.tag != 0u);
    edges.crease = edges.crease || (flush && drop > 0.1 && int(s.key) - int(other.key) > CREASE_KEY);
    edges.shore = edges.shore || (flush && (s.flags & ~other.flags & WATER) != 0u);
    edges.besideGlow = edges.besideGlow || (other.flags & GLOWS) != 0u;
}

// The canvas's margin hides what is read from beyond the buffer.
Surface surfaceAt(ivec2 pixel) {
    return unpackSurface(FETCH(surfaces, pixel).rg);
}

Edges edgesAt(ivec2 pixel, Surface s, vec3 normal) {
    vec2 slope = (s.flags & FOLIAGE) != 0u ? vec2(0.0) : depthSlope(vec3(normal.x, normal.y * TEXELS_PER_HEIGHT_PX, normal.z));
    Edges edges = Edges(false, false, false, false, false, false);
    Surface above = surfaceAt(pixel + ivec2(0, -1));
    compare(s, above, -slope.y, false, edges);
    compare(s, surfaceAt(pixel + ivec2(0, 1)), slope.y, false, edges);
    compare(s, surfaceAt(pixel + ivec2(-1, 0)), -slope.x, false, edges);
    compare(s, surfaceAt(pixel + ivec2(1, 0)), slope.x, true, edges);
    float proud = float(above.depth - s.depth) * (1.0 / float(DEPTH_STEPS)) + slope.y;
    edges.tucked = proud > 2.9 && proud < 48.0 && ((s.flags | above.flags) & FOLIAGE) == 0u && viewOrigin.w < 3;
    return edges;
}

// Steps along the ramp.
int lineOf(Edges edges, Surface s) {
    // Zoomed out most pixels are at an edge, and full lines would blacken the picture.
    int ink = viewOrigin.w < 2 ? int(lineSteps.x) : int(lineSteps.x) + 1 >> 1;
    int line = edges.outline ? -ink : edges.seam ? -min(ink, 1) : edges.crease ? int(lineSteps.y) : 0;
    return edges.shore ? 2 : (s.flags & (UNLINED | GLOWS)) != 0u ? 0 : line;
}
