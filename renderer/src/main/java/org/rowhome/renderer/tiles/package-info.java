/** The city as a slippy map: which shot draws a tile, and what lies under a pixel. Nothing here uses OpenGL. */
@NullMarked
package org.rowhome.renderer.tiles;

import org.jspecify.annotations.NullMarked;
