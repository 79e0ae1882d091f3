/** The plan: immutable values, which are exactly what a {@code .city} file stores. */
@NullMarked
package org.rowhome.citygen.plan;

import org.jspecify.annotations.NullMarked;
