// What the clock and the weather do to a surface. All of it is fixed to the world.

uniform vec2 cloudDrift; // in texels
uniform vec2 shadowPerPx;
uniform float rippleTurns;

bool isUnderCloud(vec3 point, ivec2 world) {
    vec2 ground = point.xz + shadowPerPx * point.y - cloudDrift;
    float cover = noise(ground / 620.0, 3) * 0.7 + noise(ground / 150.0, 4) * 0.3;
    return cover + float(bayer(world) >> 3) * 0.008 / float(1 << viewOrigin.w) > 0.48;
}

// Dashes that grow and shrink, each in its own time.
int ripple(ivec2 world) {
    int x = world.x + (world.y >> 2) * 11;
    uint dash = hash(ivec3(x >> 4, world.y >> 2, 5));
    float phase = fract(rippleTurns + float(dash >> 8 & 255u) / 256.0);
    bool within = abs(float(x & 15) - 7.5) < 6.0 - abs(phase - 0.5) * 14.0;
    return within && (world.y & 3) == int(dash & 3u) && (dash >> 16 & 3u) != 0u ? ((dash >> 18 & 3u) == 0u ? 2 : 1) : 0;
}

Surface wetted(Surface s, vec3 normal, vec3 point, ivec2 world) {
    if (normal.y > 0.95 && (s.flags & (FOLIAGE | WATER)) == 0u && s.tag != ACTOR_TAG && s.ramp != RAMP_GRASS) {
        float hollow = noise(point.xz / 30.0, 6) * 0.75 + noise(vec2(world) / vec2(14.0, 2.0), 7) * 0.25;
        float brim = s.ramp == RAMP_ASPHALT ? 0.64 : 0.76;
        bool puddle = hollow > brim && s.tag == 0u && viewOrigin.w < 3;
        s.tone = puddle ? ripple(world) - (s.ramp == RAMP_ASPHALT ? 3 : 2) : s.tone - 1;
        s.ramp = puddle ? RAMP_SILVER : s.ramp;
    }
    return s;
}

Surface snowedOn(Surface s, vec3 normal, vec3 point, ivec2 world) {
    float drift = noise(point.xz / 22.0, 8) * 0.7 + noise(vec2(world) / vec2(5.0, 2.0), 9) * 0.3;
    bool road = s.tag == 0u && point.y < 1.5;
    float bare = road ? 0.62 : s.tag == 0u && s.ramp != RAMP_GRASS ? 0.26 : 0.0;
    bool holds = (s.flags & FOLIAGE) != 0u ? s.tone > 0 && normal.y > 0.2 : normal.y > 0.55 && drift > bare;
    if (holds && (s.flags & (WATER | GLOWS)) == 0u && s.tag != ACTOR_TAG) {
        s.ramp = RAMP_SNOW;
        s.tone = road ? (drift < bare + 0.07 ? -3 : -2) : drift < bare + 0.06 || drift > 0.72 ? -1 : 0;
    }
    return s;
}
