/** What is laid over the picture: names, hints, the key guide and the map. */
@NullMarked
package org.rowhome.viewer.hud;

import org.jspecify.annotations.NullMarked;
