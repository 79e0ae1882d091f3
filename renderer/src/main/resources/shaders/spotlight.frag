#include view.glsl
#include surface.glsl
#include shade.glsl
#include hash.glsl

uniform usampler2DRect surfaces;
uniform usampler2DRect field;  // distances to the room's outline and lamps; in the last row, how light each ramp is
uniform vec3 fieldPlace;   // its corner in the plan, and the texels in a cell
uniform vec4 wave;         // the entrance, how far the light has spread from it, and how far the outside has faded
uniform vec2 storey;       // the heights of its floor and ceiling
uniform vec3 toKey;
uniform bool afterDark;
uniform bool dimsSky;

noperspective in vec2 place;

out uint shade;

const int FIELD_CELLS = 96;
const float BIAS = 32768.0;
const float BAND_TEXELS = 44.0;

vec2 fieldAt(ivec2 cell) {
    uint word = FETCH(field, cell).r;
    return vec2(float(word & 65535u) - BIAS, float(word >> 16)) / 8.0;
}

// How far outside the room a position is, and how far from a lamp.
vec2 distances(vec2 ground) {
    vec2 at = (ground - fieldPlace.xy) / fieldPlace.z;
    vec2 held = clamp(at, 0.0, float(FIELD_CELLS) - 1.001);
    ivec2 cell = ivec2(held);
    vec2 share = fract(held);
    return mix(mix(fieldAt(cell), fieldAt(cell + ivec2(1, 0)), share.x),
               mix(fieldAt(cell + ivec2(0, 1)), fieldAt(cell + ivec2(1, 1)), share.x), share.y)
        + length(at - held) * fieldPlace.z;
}

// Whether something stands over this piece of floor, or just behind it.
bool isUnderfoot(ivec2 pixel, vec3 point) {
    ivec2 above = max(pixel - ivec2(0, 3), 0);
    float rise = planPoint(above, unpackSurface(FETCH(surfaces, above).rg)).y - storey.x;
    return abs(point.y - storey.x) < 1.5 && rise > 1.2 && rise < 18.0;
}

void main() {
    ivec2 pixel = ivec2(place);
    Surface s = unpackSurface(FETCH(surfaces, pixel).rg);
    if (s.depth == 0) {
        int darker = int(float(RAMP_STEPS - 1) * wave.w);
        shade = dimsSky && darker > 0 ? packShade(Shade(RAMP_STEPS - 1 - darker, SHADE, RAMP_SLATE, 0)) : 0u;
        return;
    }
    vec3 point = planPoint(pixel, s);
    float dither = (float(bayer(pixel + viewOrigin.xy)) + 0.5) / 16.0;
    float key = dot(unpackNormal(s.normal), toKey);
    int own = BASE_STEP + s.tone + (key > 0.66 ? 0 : key > -0.15 ? -1 : -2);
    vec2 far = distances(point.xz);

    // Actors are the room itself and those in it; anything else within the outline is a neighbour's wall.
    bool inRoom = s.tag == ACTOR_TAG
        ? far.x < 2.0 && point.y < storey.y + 24.0
        : far.x < 1.0 && point.y < storey.x + 11.0 && point.y > storey.x - 14.0;
    if (inRoom) {
        float fromLamp = far.y + dither * 3.0;
        int lighting = afterDark ? INDOORS : SUN;
        own -= isUnderfoot(pixel, point) ? 1 : 0;
        own += afterDark && point.y < storey.x + 1.5 ? (fromLamp < 20.0 ? 1 : fromLamp < 38.0 ? 0 : -1) : 0;
        bool reached = distance(point.xz, wave.xy) + dither * 6.0 < wave.z + 10.0;
        shade = packShade(!reached ? Shade(own - 2, SHADE, s.ramp, 0)
            : afterDark && (s.flags & WINDOW) != 0u ? Shade(own - 2, SHADE, s.ramp, 0)
            : s.ramp == RAMP_GLOW ? Shade(BASE_STEP + s.tone, EMITTED, s.ramp, 0)
            : Shade(own, lighting, s.ramp, 0));
        return;
    }

    // Height counts as distance, so that a neighbour's wall has faded by the time it shows above the room's.
    float away = max(far.x, 0.0) + max(point.y - storey.x - 16.0, 0.0) * 0.6;
    int band = int(min(1.5 + away / BAND_TEXELS, 2.6 + away / (4.0 * BAND_TEXELS)) * wave.w + (dither - 0.5) * 0.15);
    if (band <= 0) {
        discard;
    }
    int lightness = int(FETCH(field, ivec2(s.ramp, FIELD_CELLS)).r) - 8;
    shade = packShade(band == 1 ? Shade(own - 1, SHADE, s.ramp, 0) : Shade(max(own + lightness, 2) - min(band, 4) + 1, SHADE, RAMP_SLATE, 0));
}
