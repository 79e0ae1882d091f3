/** Lettering for signs, labels and the viewer's display. */
@NullMarked
package org.rowhome.citygen.art.font;

import org.jspecify.annotations.NullMarked;
