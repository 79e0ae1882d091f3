uniform usampler2D indices;
uniform sampler2D palette;

out vec4 colour;

void main() {
    colour = texelFetch(palette, ivec2(texelFetch(indices, ivec2(gl_FragCoord.xy), 0).r, 0), 0);
}
