/** The numbers and colours that an artist tunes, as read from YAML. */
@NullMarked
package org.rowhome.citygen.style;

import org.jspecify.annotations.NullMarked;
