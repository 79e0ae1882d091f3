/** Projections onto world pixels: whole numbers that stay with the city when the camera pans. Y runs down. */
@NullMarked
package org.rowhome.renderer.camera;

import org.jspecify.annotations.NullMarked;
