/** Turns elements into projected, valid, clipped geometry. */
@NullMarked
package org.rowhome.ingest.assembly;

import org.jspecify.annotations.NullMarked;
