uniform usampler2DRect indices;
uniform sampler2D palette;

in vec2 at;
out vec4 colour;

void main() {
    colour = texture(palette, vec2((float(texture(indices, at).r) + 0.5) / 256.0, 0.5));
}
