// What face.vert tells a fragment about its face. Nothing is interpolated: interpolation rounds differently
// at each place on the screen, so a fragment works its values out from its whole pixel instead.

uniform ivec4 meshWhole;   // the mesh's origin from the view's, in whole pixels and depth; its tag, and 256 for a cap
uniform vec4 meshFraction; // what is left of that; and the height of the cut

const int PATTERN = 0;
const int STAMP = 1;
const int SPRITE = 2;

// In each of the first three: u, v, depth and height.
flat FACE vec4 atAnchor;
flat FACE vec4 perX;
flat FACE vec4 perY;
flat FACE ivec4 tile; // place in the atlas, size, period and paint
flat FACE ivec4 face; // the anchor's pixel; tone, kind and normal; a seed

#ifdef WITH_UNLOCKED
FACE vec2 interpolatedPixel; // what an ordinary renderer relies on
#endif
