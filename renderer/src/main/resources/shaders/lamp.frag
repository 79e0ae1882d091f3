#include view.glsl
#include surface.glsl

uniform usampler2D surfaces;

flat in ivec4 rect;
flat in ivec4 first;  // floats: the light's place in the plan, and its reach
flat in ivec4 second; // floats: the direction of its beam over the ground, its strength, and its halo in pixels

out float light;

// Pools are wider than the height of their lamp would make them.
const float HEIGHT_WEIGHT = 0.4;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface s = unpackSurface(texelFetch(surfaces, pixel, 0).rg);
    vec4 lamp = intBitsToFloat(first);
    vec4 beam = intBitsToFloat(second);
    vec3 away = planPoint(pixel, s) - lamp.xyz;

    float fall = max(0.0, 1.0 - length(away * vec3(1.0, away.y > 0.0 && viewOrigin.w < 2 ? 1.2 : away.y > 0.0 ? 0.82 : HEIGHT_WEIGHT, 1.0)) / lamp.w);
    float facing = -dot(unpackNormal(s.normal), away) / (length(away) + 0.01);
    float received = (s.flags & FOLIAGE) != 0u ? 0.75 : clamp(facing * 12.0, 0.0, 1.0);
    // A longer direction makes a narrower beam.
    float narrow = length(beam.xy);
    float aim = narrow == 0.0 ? 1.0 : clamp(1.0 + (dot(away.xz, beam.xy) / (length(away.xz) + 0.01) - narrow), 0.0, 1.0);

    vec3 offset = toPixels * away;
    float halo = beam.w > 0.0 && offset.z < 40.0 ? max(0.0, 1.0 - length(offset.xy) / beam.w) : 0.0;
    // Whole 255ths add up to the same sum in any order.
    light = floor(max(fall * received * aim * beam.z, halo) * 255.0) / 255.0;
}
