#include view.glsl
#include surface.glsl
#include shadow.glsl

uniform usampler2D surfaces;
uniform vec3 toSun;

out uint litStep; // biased by 16, and with 256 added in the sun

// Leaves ignore the clumps just above them, so that a crown is lit as one dome.
const float FOLIAGE_BIAS_PX = 30.0;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface s = unpackSurface(texelFetch(surfaces, pixel, 0).rg);
    vec3 normal = unpackNormal(s.normal);
    // Whole numbers until they no longer depend on the view.
    int depth = s.depth - DEPTH_MIDDLE + viewOrigin.z * DEPTH_STEPS;
    vec3 point = toPlan * vec3(vec2(pixel + viewOrigin.xy) + 0.5, float(depth) / float(DEPTH_STEPS));

    float texel = float(1 << viewOrigin.w);
    float bias = (s.flags & FOLIAGE) != 0u ? FOLIAGE_BIAS_PX / texel + 1.0 : 1.0;
    float facing = dot(normal, toSun);
    bool sunlit = facing > 0.08 && inSun(point + vec3(normal.x, 0.0, normal.z) * texel, bias);
    int light = sunlit ? (facing > 0.7 ? 1 : 0) : (normal.y > 0.5 || facing > 0.08 ? -1 : -2);
    litStep = uint(16 + BASE_STEP + s.tone + light) + (sunlit ? 256u : 0u);
}
