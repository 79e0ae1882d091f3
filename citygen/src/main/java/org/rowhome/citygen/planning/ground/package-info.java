/** Divides the map into cells, each cell into land, water and carriageway, and covers the land. */
@NullMarked
package org.rowhome.citygen.planning.ground;

import org.jspecify.annotations.NullMarked;
