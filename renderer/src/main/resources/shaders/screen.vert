// One triangle that covers the viewport.

uniform vec2 viewport;

noperspective out vec2 place; // the pixel; gl_FragCoord would cost llvmpipe a uniform for each one

void main() {
    RELAY_UNIFORMS;
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    place = (gl_Position.xy + 1.0) * 0.5 * viewport;
}
