/** The HTTP service. */
@NullMarked
package org.rowhome.webapi;

import org.jspecify.annotations.NullMarked;
