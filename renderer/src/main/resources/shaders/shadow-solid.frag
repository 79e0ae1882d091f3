// Depth is all that is written. A page is always drawn from the same place, so it can be interpolated.
void main() {}
