/** Lettering over a picture: street names and the map's credit. */
@NullMarked
package org.rowhome.renderer.caption;

import org.jspecify.annotations.NullMarked;
