/** Meshes, and the tools that build them. A face is flat and convex, and anticlockwise seen from its front. */
@NullMarked
package org.rowhome.citygen.mesh;

import org.jspecify.annotations.NullMarked;
