uniform sampler2D pixels;
uniform vec3 corner; // the panel's top left in the window, and its scale

out vec4 colour;

void main() {
    colour = texelFetch(pixels, ivec2((gl_FragCoord.xy - corner.xy) * vec2(1.0, -1.0) / corner.z), 0);
}
