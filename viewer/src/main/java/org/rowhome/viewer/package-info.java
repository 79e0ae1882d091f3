/** The desktop window. It draws through the renderer, and adds only input and presentation. */
@NullMarked
package org.rowhome.viewer;

import org.jspecify.annotations.NullMarked;
