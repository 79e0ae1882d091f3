/** The steps that turn a map into a plan. {@link org.rowhome.citygen.planning.CityPlanner} lists them in order. */
@NullMarked
package org.rowhome.citygen.planning;

import org.jspecify.annotations.NullMarked;
