/** Walls, roofs and the stubs that are left by a cut. */
@NullMarked
package org.rowhome.citygen.model.building;

import org.jspecify.annotations.NullMarked;
