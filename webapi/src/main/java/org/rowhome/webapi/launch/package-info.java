/** Starts the viewer as a separate process. */
@NullMarked
package org.rowhome.webapi.launch;

import org.jspecify.annotations.NullMarked;
