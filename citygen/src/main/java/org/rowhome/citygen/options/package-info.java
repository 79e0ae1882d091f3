/** Named options: declared once, and filled from flags, query parameters and batch files alike. */
@NullMarked
package org.rowhome.citygen.options;

import org.jspecify.annotations.NullMarked;
