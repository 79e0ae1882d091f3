// Mesa's software renderer has a fast path for exactly this: one lookup, over a rectangle, with no arithmetic.
uniform sampler2D picture;
in vec2 at;
out vec4 colour;

void main() {
    colour = texture(picture, at);
}
