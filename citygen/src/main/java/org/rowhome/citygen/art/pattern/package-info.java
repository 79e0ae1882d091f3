/** Tiles that repeat across a surface, anchored to the world. */
@NullMarked
package org.rowhome.citygen.art.pattern;

import org.jspecify.annotations.NullMarked;
