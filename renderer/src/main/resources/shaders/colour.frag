uniform usampler2DRect indices;
uniform sampler2D palette;

noperspective in vec2 place;

out vec4 colour;

void main() {
    colour = texelFetch(palette, ivec2(texture(indices, place).r, 0), 0);
}
