/** The endpoints, their guard and their errors. */
@NullMarked
package org.rowhome.webapi.http;

import org.jspecify.annotations.NullMarked;
