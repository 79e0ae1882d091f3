/** The sun, the sky, lamps and particles of a moment, worked out without OpenGL. */
@NullMarked
package org.rowhome.renderer.light;

import org.jspecify.annotations.NullMarked;
