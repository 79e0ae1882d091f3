// Blurs at half the canvas's resolution: the colour a little, and its brightness (in alpha) widely. The first run goes
// across. The second goes down, and writes what the lens adds to a crisp pixel, with how much of that it keeps in alpha.

uniform sampler2D source;
uniform vec2 targetSize;
uniform vec2 sourceScale; // from this target's 0 to 1, to the source's
uniform vec4 toFrame;     // scale and offset from this target's pixels to the lens's frame, which is -1 to 1
uniform vec4 strengths;   // blur, vignette, bloom and halation
uniform vec4 focusLow;    // the extent of a room that stays sharp, in canvas pixels from the middle
uniform vec4 focusHigh;
uniform vec3 focus;       // half the frame in canvas pixels, and how much of the blur follows the room

out vec4 haze;

const vec3 HALATION = vec3(1.0, 0.32, 0.12);

vec4 tap(float offset) {
#ifdef WITH_SECOND_RUN
    return texture(source, (gl_FragCoord.xy + vec2(0.0, offset)) / targetSize * sourceScale);
#else
    return texture(source, (gl_FragCoord.xy + vec2(offset, 0.0)) / targetSize * sourceScale);
#endif
}

void main() {
    vec4 centre = tap(0.0);
    vec4 near = tap(-1.25) + tap(1.25);
    vec4 far = tap(-3.25) + tap(3.25);
    vec3 soft = centre.rgb * 0.52 + near.rgb * 0.24;
    float bright = centre.a * 0.24 + near.a * 0.23 + far.a * 0.15;
#ifdef WITH_SECOND_RUN
    vec2 frame = gl_FragCoord.xy * toFrame.xy + toFrame.zw;
    vec2 at = frame * focus.xy;
    vec4 measures = vec4(at, at.y + at.x * 0.5, at.y - at.x * 0.5);
    vec4 beyond = max(focusLow - measures, measures - focusHigh);
    float fromRoom = smoothstep(4.0, 70.0, max(max(beyond.x, beyond.y), max(beyond.z, beyond.w)));
    float blurred = min(1.0, mix(smoothstep(0.45, 1.0, abs(frame.y - 0.1)), fromRoom, focus.z) * strengths.x * 1.25);
    float kept = 1.0 - smoothstep(0.4, 2.0, dot(frame, frame)) * strengths.y * 0.7;
    vec3 glow = bright * (mix(soft, vec3(1.0, 0.85, 0.55), 0.6) * strengths.z * 0.7 + HALATION * strengths.w * 0.45);
    haze = vec4(soft * blurred + glow * (1.0 - soft * 0.75), 1.0 - blurred) * kept;
#else
    haze = vec4(soft, bright);
#endif
}
