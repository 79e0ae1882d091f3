// What face.vert tells a fragment about its face, as FaceSetup wrote it.

const int SPRITE = 2; // the ordinal of Face.Kind

flat FACE vec4 anchor; // u and v at a pixel's centre, and where that is
flat FACE vec4 rates;  // how u and v change to the right, and downwards
flat FACE ivec4 tile;  // place in the atlas, size, period and paint
flat FACE ivec4 face;  // normal and key light; a seed; a byte each of tag, flash, kind and tone; a height, as a float
noperspective FACE vec3 place; // the pixel, and the height above the cut
