// What the seasons do to the leaves of trees.

bool isLeafRamp(uint ramp) {
    return ramp == RAMP_LEAF || ramp == RAMP_LEAF_LIGHT;
}

// In winter a clump keeps only a fan of twigs. `fromFoot` is counted from the middle of its lower edge.
bool isTwig(ivec2 fromFoot, int seed) {
    int x = (seed & 16) == 0 ? fromFoot.x : -fromFoot.x;
    int y = fromFoot.y;
    return (seed >> 5 & 3) != 0 && (x == y >> 2 || (y > 2 && x == 2 - y) || (y > 5 && x == y - 4));
}

// A tree keeps mostly to one colour, and some of its clumps run ahead or lag behind.
uint autumnRamp(uint ramp, uint tree, uint clump) {
    uint turn = (tree & 255u) + (clump & 63u);
    return turn < 56u ? ramp : turn < 150u ? RAMP_GOLD_LEAF : turn < 230u ? RAMP_ORANGE_LEAF : RAMP_RED_LEAF;
}

uint springRamp(uint tree, uint clump) {
    bool blooms = (tree & 255u) < 130u && (clump & 63u) > 6u;
    return !blooms ? RAMP_LEAF_LIGHT : (tree & 255u) < 36u ? RAMP_WHITE : RAMP_BLOSSOM;
}
