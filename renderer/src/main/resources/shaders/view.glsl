// The projection, and where the target's first pixel lies among its world pixels.

uniform mat3 toPixels;
uniform mat3 toPlan;
uniform ivec4 viewOrigin; // x, y, the depth that buffers count from, and the level of detail

const float TEXELS_PER_HEIGHT_PX = 0.81649658;
const int DEPTH_STEPS = 16; // stored depths are whole sixteenths
const int DEPTH_MIDDLE = 1 << 23;

// How depth changes across the pixels of a plane with this normal, which is in the plan's units.
vec2 depthSlope(vec3 normal) {
    vec3 along = normal * toPlan;
    return along.xy * (-1.0 / max(along.z, 1e-4 * (abs(along.x) + abs(along.y))));
}
