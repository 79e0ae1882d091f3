/** The {@code .city} file, and writing files atomically. */
@NullMarked
package org.rowhome.citygen.file;

import org.jspecify.annotations.NullMarked;
