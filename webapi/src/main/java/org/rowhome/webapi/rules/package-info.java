/** The service's limits, and how it says no. */
@NullMarked
package org.rowhome.webapi.rules;

import org.jspecify.annotations.NullMarked;
