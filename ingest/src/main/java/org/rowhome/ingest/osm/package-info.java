/** OpenStreetMap's own model (nodes, ways, relations) and a reader for each file format. */
@NullMarked
package org.rowhome.ingest.osm;

import org.jspecify.annotations.NullMarked;
