#include view.glsl
#include surface.glsl
#include shade.glsl
#include shadow.glsl
#include hash.glsl
#include weather.glsl

uniform usampler2DRect surfaces;
uniform sampler2DRect lampLight;
uniform usampler2DRect roomLight; // zero where the room leaves the light as it is
uniform usampler2DRect sphere;
uniform vec3 toSun;
uniform mat3 toEye; // turns a normal into the picture's right, down and out
uniform float roughness;

#include line.glsl

noperspective in vec2 place;

out uint paletteIndex;

// Leaves ignore the clumps just above them, so that a crown is lit as one dome.
const int FOLIAGE_BIAS_PX = 30;
const int SPHERE_SIZE = 16;
const float DRIFT_TEXELS = 4.0;

// What dither and noise are fixed to.
ivec2 worldPixel(ivec2 pixel) {
#ifdef WITH_UNLOCKED
    return pixel;
#else
    return pixel + viewOrigin.xy;
#endif
}

Shade shadeOf(Surface s, ivec2 pixel, vec3 normal, bool tucked) {
    ivec2 world = worldPixel(pixel);
    vec3 point = planPoint(pixel, s);
    float texel = float(1 << viewOrigin.w);
    float bias = (s.flags & FOLIAGE) != 0u ? float((FOLIAGE_BIAS_PX >> viewOrigin.w) + 1) : 1.0;
    float facing = dot(normal, toSun);
    bool open = inSun(point + vec3(normal.x, 0.0, normal.z) * 1.2 * texel, bias);
    bool sunlit = open && facing > 0.07 && (s.flags & SHADED) == 0u;
    normal = normalize(normal);
#ifdef WITH_CLOUDY
    sunlit = sunlit && !isUnderCloud(point, world);
#endif
#ifdef WITH_RAIN
    s = sunlit ? wetted(s, normal, point, world) : s;
#endif
#ifdef WITH_SNOW
    // Snow blows in under a bough or a lamp.
    sunlit = sunlit || (!open && normal.y > 0.5
        && (inSun(point + vec3(DRIFT_TEXELS * texel, 0.0, 0.0), bias) || inSun(point + vec3(0.0, 0.0, DRIFT_TEXELS * texel), bias)));
    s = sunlit ? snowedOn(s, normal, point, world) : s;
#endif
#if defined WITH_RAIN || defined WITH_SNOW
    sunlit = sunlit || normal.y < 0.5;
#endif
#ifndef WITH_LAMPS
    // By day a lantern is only pale glass.
    bool switchedOff = s.ramp == RAMP_GLOW && (s.flags & (GLOWS | WINDOW)) == GLOWS;
    s.ramp = switchedOff ? RAMP_WHITE : s.ramp;
    s.flags &= switchedOff ? ~GLOWS : ~0u;
#endif
    s.tone += (s.flags & WATER) != 0u ? ripple(world) : 0;

    float key = keyLight(s);
    // A slope turned from the key light is a step darker than a flat roof, however gentle it is.
    int form = key > ((s.flags & FOLIAGE) != 0u ? 0.66 : 0.76) ? 1 : key > -0.15 ? 0 : -1;
    int own = BASE_STEP + s.tone - (tucked ? 1 : 0);
    Shade lit = Shade(own + form - (sunlit ? 0 : 1), sunlit ? SUN : SHADE, s.ramp, 0);
#ifdef WITH_PALETTE
    int quarters = int(floor((float(own) + key * 0.9 - 0.7 + (sunlit ? 0.4 + facing * 0.8 : 0.0)) * 4.0 + 0.5));
    lit.step = quarters >> 2;
    lit.fine = quarters & 3;
#endif
#ifdef WITH_SPHERE
    vec2 grain = vec2(noise(vec2(world) / vec2(5.0, 3.0), 1), noise(vec2(world) / vec2(5.0, 3.0), 2)) - 0.5;
    vec2 onSphere = (toEye * normal).xy * 0.9 + grain * roughness;
    int paint = int(FETCH(sphere, clamp(ivec2((onSphere + 1.0) * 0.5 * float(SPHERE_SIZE)), 0, SPHERE_SIZE - 1)).r);
    lit = Shade(s.tone + (paint & 15), paint >> 4, s.ramp, 0);
#endif
#ifdef WITH_LAMPS
    float lamp = FETCH(lampLight, pixel).r + (float(bayer(world) >> 2) - 1.5) * 0.012;
    lit.lighting = lampLighting(lamp, lit.lighting);
    lit.step = lit.lighting > LAMP_EDGE ? own + form : lit.step;
#endif
    return (s.flags & GLOWS) != 0u ? Shade(BASE_STEP + s.tone, EMITTED, s.ramp, 0) : lit;
}

void main() {
    ivec2 pixel = ivec2(place);
    Surface s = surfaceAt(pixel);
    vec3 normal = roughNormal(s.normal);
    Edges edges = edgesAt(pixel, s, normal);
    Shade lit = shadeOf(s, pixel, normal, edges.tucked);
    uint sky = 0u;
#ifdef WITH_ROOM
    uint indoors = FETCH(roomLight, pixel).r;
    sky = s.depth == 0 && indoors != 0u ? colourOf(unpackShade(indoors)) & 255u : 0u;
    lit = indoors == 0u ? lit : unpackShade(indoors);
#endif
    int line = lineOf(edges, s);
    lit.step += line;
#ifdef WITH_LAMPS
    lit.lighting = edges.besideGlow ? max(lit.lighting, LAMP_EDGE) : lit.lighting;
#endif
    uint colour = colourOf(lit);
#ifdef WITH_PALETTE
    colour >>= line == 0 && uint(bayer(worldPixel(pixel))) < colour >> 16 ? 8 : 0;
#endif
    paletteIndex = s.depth == 0 ? sky : colour & 255u;
}
