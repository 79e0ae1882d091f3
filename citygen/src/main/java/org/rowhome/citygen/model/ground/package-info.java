/** Carriageways, paint, curbs and what covers a block. */
@NullMarked
package org.rowhome.citygen.model.ground;

import org.jspecify.annotations.NullMarked;
