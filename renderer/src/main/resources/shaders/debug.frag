#include view.glsl
#include surface.glsl
#include hash.glsl

uniform usampler2DRect surfaces;
uniform int debugView; // the ordinal of Finish.Debug

out uint paletteIndex; // the background, a cube of six levels a side, and then greys

const uint GREYS = 38u;
const float DEPTH_PER_BAND = 32.0;

uint cube(uvec3 levels) {
    return 1u + levels.r * 36u + levels.g * 6u + levels.b;
}

void main() {
    Surface s = unpackSurface(texture(surfaces, gl_FragCoord.xy).rg);
    // Depth runs from dark to light and back, so that it is the same wherever the view is.
    float depth = float(s.depth - DEPTH_MIDDLE + viewOrigin.z * DEPTH_STEPS) / float(DEPTH_STEPS);
    uint band = uint(abs(mod(floor(depth / DEPTH_PER_BAND), 2.0 * float(GREYS - 1u)) - float(GREYS - 1u)));
    vec3 normal = unpackNormal(s.normal);
    uint hue = hash(ivec3(s.tag, 0, 0));
    uint v = s.key;
    uint index = debugView == 1 ? 217u + band
               : debugView == 2 ? cube(uvec3(normal * 2.5 + 3.0 - 0.01))
               : debugView == 3 ? cube((s.tag == 0u ? uvec3(1u) : uvec3(hue, hue >> 8, hue >> 16) % 4u + 1u) + (normal.y > 0.5 ? 1u : 0u))
               : debugView == 4 ? cube(uvec3(v / 6u, v % 6u, 2u))
               : debugView == 5 ? cube(uvec3(1u + (v & 1u) * 3u) + uvec3(v >> 1, 0u, 1u - (v >> 1)))
               : cube(uvec3(max(v, 5u) - 5u, 5u - uint(abs(int(v) - 5)), 5u - min(v, 5u)));
    paletteIndex = s.depth == 0 ? 0u : index;
}
