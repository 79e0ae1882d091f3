/** The two failures that a user can cause. Their messages are one line, and are shown as they are. */
@NullMarked
package org.rowhome.ingest.error;

import org.jspecify.annotations.NullMarked;
