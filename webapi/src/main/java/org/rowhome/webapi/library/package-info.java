/** What the service keeps in its data folder: cities, the jobs that make them, styles and palettes. */
@NullMarked
package org.rowhome.webapi.library;

import org.jspecify.annotations.NullMarked;
