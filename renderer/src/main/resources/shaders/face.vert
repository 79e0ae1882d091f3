#define FACE out
#include view.glsl
#include surface.glsl
#include face.glsl
#include shadow-range.glsl
#include hash.glsl
#include leaves.glsl

layout(location = 0) in ivec4 corner; // position, and a sprite's offset in pixels
layout(location = 1) in ivec4 normalAndU;
layout(location = 2) in ivec4 vAxisAndV;
layout(location = 3) in ivec4 uAxisAndSkin;
layout(location = 4) in ivec4 tileIn;

uniform bool squareOn;
uniform vec2 wind;  // how far leaves sway, in pixels, and the phase of the breeze, in turns
uniform vec2 jitter; // how far corners wobble, in pixels, and a seed that changes as the mesh moves
uniform vec2 slip;  // the fraction of a pixel that the camera is off the grid

const float SUBPIXELS = 256.0;
const float HALF_VIEWPORT = 8192.0;
const float DEPTH_PER_LAYER = 3.0 / float(DEPTH_STEPS);

// Stretches a pattern a little, so that one texel is one pixel and its joints are even.
float evenScale(float texelsPerPixel) {
    return texelsPerPixel > 0.55 && texelsPerPixel < 1.8 ? 1.0 / texelsPerPixel : 1.0;
}

void main() {
    vec3 position = intBitsToFloat(corner.xyz);
    if (meshWhole.w >= 256) {
        position.y = min(position.y, meshFraction.w);
    }
    vec3 projected = toPixels * position + meshFraction.xyz;
#ifdef WITH_UNLOCKED
    projected.xy -= slip;
#endif
#ifdef WITH_JITTER
    uint wobble = hash(ivec3(floor(position * 4.0 + 0.5)) + int(jitter.y));
    projected.xy += (vec2(uvec2(wobble, wobble >> 8) & 255u) / 127.5 - 1.0) * jitter.x;
#endif
    if (corner.w != 0) {
        // The breeze runs through a crown as a wave, and moves each clump by whole pixels.
        uint paint = uint(tileIn.w) & 63u;
        float turns = wind.y + (position.x + position.y) / 160.0 + float(hash(corner.xyz) & 63u) / 256.0;
        projected.x += isLeafRamp(paint) || paint == RAMP_BLOSSOM ? floor(sin(turns * 6.2831853) * wind.x + 0.5) : 0.0;
        projected.xy = floor(projected.xy + 0.5) + vec2(ivec2(corner.w & 0x1FFF, corner.w >> 16 & 0x1FFF) - 4096);
    }
    // Rounded as the rasteriser would, but before the view is added, so that the view cannot change the rounding.
    vec2 pixel = floor(projected.xy * SUBPIXELS + 0.5) / SUBPIXELS + vec2(meshWhole.xy);
    gl_Position = vec4(pixel / HALF_VIEWPORT, clamp(shadowDepth(projected.z), 0.0, 1.0) * 2.0 - 1.0, 1.0);

#ifdef WITH_UNLOCKED
    interpolatedPixel = pixel;
#endif

    vec3 normal = intBitsToFloat(normalAndU.xyz);
    int skin = uAxisAndSkin.z;
    int kind = skin >> 16;
    vec4 here = vec4(intBitsToFloat(normalAndU.w), intBitsToFloat(vAxisAndV.w), projected.z, position.y);
    here.y -= intBitsToFloat(vAxisAndV.y) * (intBitsToFloat(corner.y) - position.y);
    here.z += float(skin >> 8 & 15) * DEPTH_PER_LAYER;
    vec4 right = vec4(1.0, 0.0, 0.0, 0.0);
    vec4 down = vec4(0.0, -1.0, 0.0, 0.0);
    if (kind != SPRITE) {
        vec3 uAxis = vec3(intBitsToFloat(uAxisAndSkin.x), 0.0, intBitsToFloat(uAxisAndSkin.y));
        vec3 vAxis = intBitsToFloat(vAxisAndV.xyz);
        vec2 slope = depthSlope(normal);
        vec3 stepRight = toPlan * vec3(1.0, 0.0, slope.x);
        vec3 stepDown = toPlan * vec3(0.0, 1.0, slope.y);
        right = vec4(dot(uAxis, stepRight), dot(vAxis, stepRight), slope.x, stepRight.y);
        down = vec4(dot(uAxis, stepDown), dot(vAxis, stepDown), slope.y, stepDown.y);
    }
    if (kind == PATTERN && squareOn) {
        vec2 rate = max(abs(right.xy), abs(down.xy));
        vec4 scale = vec4(evenScale(rate.x), evenScale(rate.y), 1.0, 1.0);
        here *= scale;
        right *= scale;
        down *= scale;
    }

    vec2 anchor = floor(projected.xy);
    vec2 toCentre = anchor + 0.5 - projected.xy;
    if (kind == STAMP && abs(down.x) < 1e-4) {
        // An upright stamp starts on a whole pixel, so that all its copies come out alike.
        here.x += right.x * (projected.x - floor(projected.x + 0.5));
    }
    atAnchor = here + right * toCentre.x + down * toCentre.y;
    perX = right;
    perY = down;
    tile = tileIn;
    uint packedNormal = packNormal(vec3(normal.x, normal.y / TEXELS_PER_HEIGHT_PX, normal.z));
    int seed = kind == PATTERN ? 0 : corner.x + corner.y * 31 + corner.z * 961 + meshWhole.w;
    face = ivec4(ivec2(anchor) + meshWhole.xy, (skin & 255) | kind << 8 | int(packedNormal) << 10, seed);
}
