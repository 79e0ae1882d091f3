/** What tags mean. No tag is known outside this package. */
@NullMarked
package org.rowhome.ingest.tags;

import org.jspecify.annotations.NullMarked;
