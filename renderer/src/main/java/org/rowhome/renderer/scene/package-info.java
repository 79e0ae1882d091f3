/** Finds what a projection sees, and keeps its meshes packed and its tiles on the GPU. */
@NullMarked
package org.rowhome.renderer.scene;

import org.jspecify.annotations.NullMarked;
