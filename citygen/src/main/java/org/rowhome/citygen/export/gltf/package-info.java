/** Meshes as binary glTF 2.0, with no extensions: metres, Y up, and textures baked from the renderer's own tiles. */
@NullMarked
package org.rowhome.citygen.export.gltf;

import org.jspecify.annotations.NullMarked;
