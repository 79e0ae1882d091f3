/** Latitude and longitude to local metres and back. The only package that uses GeoTools. */
@NullMarked
package org.rowhome.ingest.projection;

import org.jspecify.annotations.NullMarked;
