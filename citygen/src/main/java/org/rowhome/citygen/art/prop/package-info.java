/** Tiles for trees, street furniture, people and vehicles. */
@NullMarked
package org.rowhome.citygen.art.prop;

import org.jspecify.annotations.NullMarked;
