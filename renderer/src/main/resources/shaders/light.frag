#include view.glsl
#include surface.glsl
#include shade.glsl
#include shadow.glsl
#include hash.glsl
#include weather.glsl

uniform usampler2D surfaces;
uniform sampler2D lampLight;
uniform usampler2D sphere;
uniform vec3 toSun;
uniform vec3 toKey;   // up and to the sun's side of the picture, so that a box has three values even in the shade
uniform mat3 toEye;   // turns a normal into the picture's right, down and out
uniform float roughness;

out uint shade;

// Leaves ignore the clumps just above them, so that a crown is lit as one dome.
const float FOLIAGE_BIAS_PX = 30.0;
const int SPHERE_SIZE = 16;

// Whether something stands just above this pixel and close in front of its plane: an eave, a sill, a wall on the ground.
bool isTuckedUnder(ivec2 pixel, Surface s, vec3 normal) {
    int reach = viewOrigin.w == 0 ? 2 : 1;
    Surface above = unpackSurface(texelFetch(surfaces, max(pixel - ivec2(0, reach), 0), 0).rg);
    vec2 slope = depthSlope(vec3(normal.x, normal.y * TEXELS_PER_HEIGHT_PX, normal.z));
    float proud = float(above.depth - s.depth) / float(DEPTH_STEPS) + slope.y * float(reach);
    return proud > 3.0 && proud < 48.0 && ((s.flags | above.flags) & FOLIAGE) == 0u && viewOrigin.w < 3;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 world = pixel + viewOrigin.xy;
    Surface s = unpackSurface(texelFetch(surfaces, pixel, 0).rg);
    vec3 normal = unpackNormal(s.normal);
    vec3 point = planPoint(pixel, s);

    float texel = float(1 << viewOrigin.w);
    float bias = (s.flags & FOLIAGE) != 0u ? FOLIAGE_BIAS_PX / texel + 1.0 : 1.0;
    float facing = dot(normal, toSun);
    bool sunlit = facing > 0.08 && inSun(point + vec3(normal.x, 0.0, normal.z) * texel, bias);
#ifdef WITH_CLOUDY
    sunlit = sunlit && !isUnderCloud(point, world);
#endif
#ifdef WITH_RAIN
    s = sunlit ? wetted(s, normal, point, world) : s;
#endif
#ifdef WITH_SNOW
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

    float key = dot(normal, toKey);
    int form = key > 0.66 ? 1 : key > -0.15 ? 0 : -1;
    int own = BASE_STEP + s.tone - (isTuckedUnder(pixel, s, normal) ? 1 : 0);
    Shade lit = Shade(own + form - (sunlit ? 0 : 1), sunlit ? SUN : SHADE, s.ramp, 0);
#ifdef WITH_PALETTE
    int quarters = int(floor((float(own) + key * 0.9 - 0.7 + (sunlit ? 0.4 + facing * 0.8 : 0.0)) * 4.0 + 0.5));
    lit.step = quarters >> 2;
    lit.fine = quarters & 3;
#endif
#ifdef WITH_SPHERE
    vec2 grain = vec2(noise(vec2(world) / vec2(5.0, 3.0), 1), noise(vec2(world) / vec2(5.0, 3.0), 2)) - 0.5;
    vec2 onSphere = (toEye * normal).xy * 0.9 + grain * roughness;
    int paint = int(texelFetch(sphere, clamp(ivec2((onSphere + 1.0) * 0.5 * float(SPHERE_SIZE)), 0, SPHERE_SIZE - 1), 0).r);
    lit = Shade(s.tone + (paint & 15), paint >> 4, s.ramp, 0);
#endif
#ifdef WITH_LAMPS
    float lamp = texelFetch(lampLight, pixel, 0).r + (float(bayer(world) >> 2) - 1.5) * 0.012;
    int pool = lamp > 0.62 ? 2 : lamp > 0.32 ? 1 : lamp > 0.11 ? 0 : -1;
    lit = pool < 0 ? lit : Shade(pool == 0 ? lit.step : own + form, LAMP_EDGE + pool, s.ramp, 0);
#endif
    shade = packShade((s.flags & GLOWS) != 0u ? Shade(BASE_STEP + s.tone, EMITTED, s.ramp, 0) : lit);
}
