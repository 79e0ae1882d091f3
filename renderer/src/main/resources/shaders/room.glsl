// A hint of the room behind a lit window, as steps from its light. `fromSill` is counted from the middle of the
// stamp's lower edge.
int roomTone(ivec2 fromSill, int height, uint dice) {
    float up = (float(fromSill.y) + 0.5) / float(height);
    int aside = abs(fromSill.x);
    uint dressing = dice & 3u;
    bool blind = dressing == 0u && up > 0.45 + float(dice >> 2 & 3u) * 0.08;
    bool curtain = dressing == 1u && float(aside) > 5.5 - up * 5.0;
    uint piece = hash(ivec3(fromSill.x + 64 >> 2, dice, 0));
    bool furniture = up < 0.14 + float(piece & 3u) * 0.075;
    bool lamp = dressing >= 2u && abs(fromSill.x - int(dice >> 4 & 3u) + 2) < 2 && abs(up - 0.7) < 0.04;
    return blind ? -(fromSill.y & 1) : curtain ? -1 - (aside & 1) : furniture ? -2 : lamp ? 2 : up > 0.55 ? 1 : 0;
}
