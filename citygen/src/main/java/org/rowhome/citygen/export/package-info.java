/** The city in other programs' formats. */
@NullMarked
package org.rowhome.citygen.export;

import org.jspecify.annotations.NullMarked;
