// A hint of the room behind a lit window, as steps from its light: furniture, a picture and a lamp. `fromSill` is
// counted from the middle of the stamp's lower edge.
int roomTone(ivec2 fromSill, int height, uint dice) {
    float up = (float(fromSill.y) + 0.5) * (1.0 / float(height));
    int aside = abs(fromSill.x - int(dice >> 4 & 3u) + 2);
    uint piece = hash(ivec3(fromSill.x + 64 >> 2, dice, 0));
    bool furniture = up < 0.16 + float(piece & 3u) * 0.07;
    bool lamp = (dice & 1u) == 0u && aside < 2 && abs(up - 0.7) < 0.04;
    bool picture = (dice & 3u) == 1u && aside < 3 && abs(up - 0.6) < 0.06;
    return furniture ? -2 : lamp ? 2 : picture ? -1 : up > 0.55 ? 1 : 0;
}
