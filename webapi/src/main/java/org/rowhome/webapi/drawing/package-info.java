/** Queues and caches pictures. */
@NullMarked
package org.rowhome.webapi.drawing;

import org.jspecify.annotations.NullMarked;
