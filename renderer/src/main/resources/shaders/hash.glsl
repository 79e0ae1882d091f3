uint hash(ivec3 key) {
    uint h = uint(key.x) * 0x9E3779B1u + uint(key.y) * 0x85EBCA77u + uint(key.z) * 0xC2B2AE3Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return h ^ h >> 13;
}
