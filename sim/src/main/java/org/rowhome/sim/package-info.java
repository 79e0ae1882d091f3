/** What depends on the viewer or the clock, as plain functions that need no OpenGL. */
@NullMarked
package org.rowhome.sim;

import org.jspecify.annotations.NullMarked;
