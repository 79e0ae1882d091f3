/** From ramps and light to a palette of at most 256 colours, fixed before anything is drawn. */
@NullMarked
package org.rowhome.renderer.colour;

import org.jspecify.annotations.NullMarked;
