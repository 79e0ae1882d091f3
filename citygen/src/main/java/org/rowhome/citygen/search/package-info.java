/** Finds a place from what a person types. */
@NullMarked
package org.rowhome.citygen.search;

import org.jspecify.annotations.NullMarked;
