#include view.glsl
#include surface.glsl
#include shade.glsl
#include hash.glsl

uniform usampler2D surfaces;
uniform usampler2D field;  // signed distances to the room's outline; in the last row, how light each ramp is
uniform vec3 fieldPlace;   // its corner in the plan, and the texels in a cell
uniform vec4 wave;         // the entrance, how far the light has spread from it, and how far the outside has faded
uniform vec2 storey;       // the heights of its floor and ceiling
uniform vec3 toKey;
uniform int roomLighting;

out uint shade;

const int FIELD_CELLS = 96;
const float BIAS = 32768.0;
const float BAND_TEXELS = 44.0;

float fieldAt(ivec2 cell) {
    return (float(texelFetch(field, cell, 0).r) - BIAS) / 8.0;
}

float distanceOutside(vec2 ground) {
    vec2 at = (ground - fieldPlace.xy) / fieldPlace.z;
    vec2 held = clamp(at, 0.0, float(FIELD_CELLS) - 1.001);
    ivec2 cell = ivec2(held);
    vec2 share = fract(held);
    return mix(mix(fieldAt(cell), fieldAt(cell + ivec2(1, 0)), share.x),
               mix(fieldAt(cell + ivec2(0, 1)), fieldAt(cell + ivec2(1, 1)), share.x), share.y)
           + length(at - held) * fieldPlace.z;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface s = unpackSurface(texelFetch(surfaces, pixel, 0).rg);
    vec3 point = planPoint(pixel, s);
    float dither = (float(bayer(pixel + viewOrigin.xy)) + 0.5) / 16.0;
    float key = dot(unpackNormal(s.normal), toKey);
    int own = BASE_STEP + s.tone + (key > 0.66 ? 0 : key > -0.15 ? -1 : -2);
    float outside = distanceOutside(point.xz);
    // Actors are the room itself and those in it; anything else within the outline is a neighbour's wall.
    bool inRoom = s.tag == ACTOR_TAG ? outside < 2.0 && point.y < storey.y + 8.0 : outside < 1.0 && point.y < storey.x + 11.0;
    if (inRoom) {
        bool reached = distance(point.xz, wave.xy) + dither * 6.0 < wave.z + 10.0;
        shade = packShade(reached ? Shade(own, roomLighting, s.ramp, 0) : Shade(own - 2, SHADE, s.ramp, 0));
        return;
    }
    float away = max(outside, 0.0) + max(point.y - storey.y, 0.0) * 0.5;
    int band = int(min(1.6 + away / BAND_TEXELS, 3.0 + away / (4.0 * BAND_TEXELS)) * wave.w + (dither - 0.5) * 0.25);
    if (band <= 0) {
        discard;
    }
    int lightness = int(texelFetch(field, ivec2(s.ramp, FIELD_CELLS), 0).r) - 8;
    shade = packShade(band == 1 ? Shade(own - 1, SHADE, s.ramp, 0) : Shade(own + lightness - min(band, 4) + 1, SHADE, RAMP_SLATE, 0));
}
