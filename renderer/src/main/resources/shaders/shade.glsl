// A step along a ramp in one kind of light, and the table that turns it into a palette entry.

// The ordinals of Lighting.
const int SHADE = 0;
const int SUN = 1;
const int LAMP_EDGE = 2;
const int EMITTED = 5;
const int INDOORS = 6;

const int FINE_STEPS = 4;

struct Shade {
    int step;     // along the ramp; may lie beyond its ends
    int lighting;
    uint ramp;
    int fine;     // quarters of a step, which only the palette look has
};

uint packShade(Shade s) {
    return uint(s.step + 16 | s.lighting << 8 | s.fine << 17) | s.ramp << 11;
}

Shade unpackShade(uint word) {
    return Shade(int(word & 255u) - 16, int(word >> 8 & 7u), word >> 11 & 63u, int(word >> 17));
}

// The pool that this much lamplight makes, if any.
int lampLighting(float lamp, int otherwise) {
    return lamp > 0.62 ? LAMP_EDGE + 2 : lamp > 0.32 ? LAMP_EDGE + 1 : lamp > 0.11 ? LAMP_EDGE : otherwise;
}

uniform usampler2DRect colourTable;

// Bytes from low to high: the nearest palette entry, one to dither it with, and how many sixteenths that gets.
uint colourOf(Shade s) {
    int column = clamp(s.step * FINE_STEPS + s.fine, 0, (RAMP_STEPS - 1) * FINE_STEPS);
    return FETCH(colourTable, ivec2(column, s.lighting * 64 + int(s.ramp))).r;
}
