// One rectangle of whole pixels for each instance, with eight words for the fragment shader.

layout(location = 0) in ivec4 rectIn;
layout(location = 1) in ivec4 firstIn;
layout(location = 2) in ivec4 secondIn;

uniform vec2 targetSize;

flat out ivec4 rect;
flat out ivec4 first;
flat out ivec4 second;
noperspective out vec2 place; // the pixel; gl_FragCoord would cost llvmpipe a uniform for each one

void main() {
    RELAY_UNIFORMS;
    place = clamp(vec2(rectIn.xy + rectIn.zw * ivec2(gl_VertexID & 1, gl_VertexID >> 1)), vec2(0.0), targetSize);
    gl_Position = vec4(place / targetSize * 2.0 - 1.0, 0.0, 1.0);
    rect = rectIn;
    first = firstIn;
    second = secondIn;
}
