uniform sampler2D colours;
uniform sampler2D haze;
uniform vec4 toCanvas;  // scale and offset from the target's pixels to the canvas's
uniform vec2 toHaze;
uniform vec3 grain;     // its strength, and where the target starts in the whole picture

out vec4 colour;

void main() {
    vec2 at = gl_FragCoord.xy * toCanvas.xy + toCanvas.zw;
#ifdef WITH_GLIDE
    // Nearest sampling, but for one screen pixel at each texel's edge.
    vec2 edge = floor(at + 0.5);
    vec3 crisp = texture(colours, (edge + clamp((at - edge) / abs(toCanvas.xy), -0.5, 0.5)) / vec2(textureSize(colours, 0))).rgb;
#else
    vec3 crisp = texelFetch(colours, ivec2(at), 0).rgb;
#endif
#ifdef WITH_LENS
    vec4 veil = texture(haze, at * toHaze);
    float speck = fract(52.9829189 * fract(dot(gl_FragCoord.xy + grain.yz, vec2(0.06711056, 0.00583715))));
    crisp = crisp * veil.a + veil.rgb + (fract(speck * speck * 97.0) - 0.5) * grain.x;
#endif
    colour = vec4(crisp, 1.0);
}
