uniform usampler2DRect indices;
uniform sampler2D palette;

out vec4 colour;

void main() {
    colour = texelFetch(palette, ivec2(texture(indices, gl_FragCoord.xy).r, 0), 0);
}
