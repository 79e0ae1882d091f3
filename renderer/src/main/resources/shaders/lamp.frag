#include view.glsl
#include surface.glsl
#include hash.glsl

uniform usampler2DRect surfaces;

flat in ivec4 rect;
flat in ivec4 first;  // floats: the light's place in the plan, and its reach
flat in ivec4 second; // floats: the direction of its beam over the ground, its strength, and its halo in pixels

out float light;

uniform vec2 heightWeights; // above a lamp and below it

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface s = unpackSurface(FETCH(surfaces, pixel).rg);
    vec4 lamp = intBitsToFloat(first);
    vec4 beam = intBitsToFloat(second);
    vec3 away = planPoint(pixel, s) - lamp.xyz;

    float level = dot(away.xz, away.xz);
    float rise = away.y * (away.y > 0.0 ? heightWeights.x : heightWeights.y);
    float distance = sqrt(level + rise * rise);
    float fall = max(0.0, 1.0 - distance * (1.0 / lamp.w));
    float received = (s.flags & FOLIAGE) != 0u ? 0.75 : clamp(-dot(roughNormal(s.normal), away) * 0.2, 0.0, 1.0);
    // A longer direction makes a narrower beam; none makes it shine all round.
    float aim = clamp(1.0 + dot(away.xz, beam.xy) * inversesqrt(level + 0.01) - length(beam.xy), 0.0, 1.0);

    vec3 offset = toPixels * away;
    float halo = offset.z < 40.0 ? max(0.0, 1.0 - length(offset.xy) * (1.0 / max(beam.w, 1e-3))) : 0.0;
#ifdef WITH_RAIN
    // Wet ground mirrors a lamp as a broken streak, from its foot towards the eye.
    vec2 fromImage = offset.xy + toPixels[1].xy * lamp.y * 1.55;
    uint row = hash(ivec3(pixel.y + viewOrigin.y >> 1, first.x, 0));
    vec2 spread = vec2(beam.w * (0.2 + float(row & 7u) * 0.07), abs(toPixels[1].y) * lamp.y * 0.5 + beam.w) + 1e-3;
    float streak = 1.0 - length((fromImage + vec2(float(row >> 3 & 3u) - 1.5, 0.0)) / spread);
    halo = s.tag == 0u && roughNormal(s.normal).y > 0.95 && streak > 0.0 ? fall * beam.z + 0.15 + streak * 0.7 : halo;
#endif
    // Whole 255ths add up to the same sum in any order.
    light = floor(max(fall * received * aim * beam.z, halo) * 255.0) * (1.0 / 255.0);
}
