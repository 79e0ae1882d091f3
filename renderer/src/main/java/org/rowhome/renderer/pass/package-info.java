/** The passes of a frame, one class and one shader each. */
@NullMarked
package org.rowhome.renderer.pass;

import org.jspecify.annotations.NullMarked;
