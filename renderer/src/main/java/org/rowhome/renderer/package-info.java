/** A city and a {@link org.rowhome.renderer.shot.Shot} to pixels. Start at {@link Studio}. */
@NullMarked
package org.rowhome.renderer;

import org.jspecify.annotations.NullMarked;
