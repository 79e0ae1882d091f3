/** Invents rows of houses for land that has streets but no mapped buildings. */
@NullMarked
package org.rowhome.citygen.planning.infill;

import org.jspecify.annotations.NullMarked;
