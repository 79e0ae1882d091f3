/** Finds what a projection sees, and keeps its meshes and tiles on the GPU. */
@NullMarked
package org.rowhome.renderer.scene;

import org.jspecify.annotations.NullMarked;
