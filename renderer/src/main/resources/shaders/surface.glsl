// What the geometry pass stores for each pixel. Two words of zero are the background.

const int RAMP_STEPS = 7;
const int BASE_STEP = 4;

// The bits of Ink.Flag.
const uint WINDOW = 1u;
const uint FOLIAGE = 2u;
const uint GLOWS = 4u;
const uint WATER = 8u;
const uint UNLINED = 16u;
const uint SHADED = 32u; // by an actor
const int FLAGS_SHIFT = 20;

struct Surface {
    int depth;    // 24 bits, from the view's base depth, growing towards the eye
    uint tag;     // 8 bits that tell a thing from its neighbours; 0 is the ground
    uint ramp;    // 6 bits
    int tone;     // 4 bits
    uint normal;  // 10 bits
    uint flags;   // 6 bits
    uint key;     // 6 bits: how far it faces the key light; or what a texel view shows
};

uvec2 packSurface(Surface s) {
    return uvec2(uint(s.depth) << 8 | s.tag,
                 s.ramp | uint(clamp(s.tone + 8, 0, 15)) << 6 | s.normal << 10 | s.flags << FLAGS_SHIFT | s.key << 26);
}

Surface unpackSurface(uvec2 words) {
    return Surface(int(words.x >> 8), words.x & 255u, words.y & 63u, int(words.y >> 6 & 15u) - 8,
                   words.y >> 10 & 1023u, words.y >> FLAGS_SHIFT & 63u, words.y >> 26);
}

// The upper half of an octahedron, turned to fill a square. The axes are exact.
// Its components add up to 1.
vec3 roughNormal(uint bits) {
    vec2 square = vec2(ivec2(bits & 31u, bits >> 5) - 15) * (1.0 / 30.0);
    vec2 flat2 = vec2(square.x + square.y, square.x - square.y);
    return vec3(flat2.x, 1.0 - abs(flat2.x) - abs(flat2.y), flat2.y);
}

vec3 unpackNormal(uint bits) {
    return normalize(roughNormal(bits));
}

// From -1 to 1.
float keyLight(Surface s) {
    return (float(int(s.key)) - 31.5) * (1.0 / 30.0);
}

const uint ACTOR_TAG = 255u;

// Where a pixel's surface is in the plan. The sums are of whole numbers until they no longer depend on the view.
vec3 planPoint(ivec2 pixel, Surface s) {
    int depth = s.depth - DEPTH_MIDDLE + viewOrigin.z * DEPTH_STEPS;
    return toPlan * vec3(vec2(pixel + viewOrigin.xy) + 0.5, float(depth) / float(DEPTH_STEPS));
}
