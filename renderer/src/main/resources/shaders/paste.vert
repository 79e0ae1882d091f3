// A rectangle that fills the viewport, and the part of a texture that it shows.
uniform vec4 part; // the texture's coordinates at the top left, and how far they go from there
out vec2 at;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    at = part.xy + vec2(corner.x, 1.0 - corner.y) * part.zw;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
