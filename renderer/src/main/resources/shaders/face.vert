#define FACE out
#include face.glsl

layout(location = 0) in ivec4 corner; // x and y in subpixels; as floats, depth and the height above the cut
layout(location = 1) in ivec4 anchorIn;
layout(location = 2) in ivec4 ratesIn;
layout(location = 3) in ivec4 tileIn;
layout(location = 4) in ivec4 faceIn;

const float HALF_VIEWPORT_SUBPIXELS = 8192.0 * 256.0;

void main() {
    RELAY_UNIFORMS;
    gl_Position = vec4(vec2(corner.xy) / HALF_VIEWPORT_SUBPIXELS, intBitsToFloat(corner.z), 1.0);
    place = vec3(vec2(corner.xy) / 256.0, intBitsToFloat(corner.w));
    anchor = intBitsToFloat(anchorIn);
    rates = intBitsToFloat(ratesIn);
    tile = tileIn;
    face = faceIn;
}
