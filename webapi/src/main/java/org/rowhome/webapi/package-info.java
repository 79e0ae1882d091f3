/** The HTTP service: {@link org.rowhome.webapi.Service} starts it. It knows no geometry and no OpenGL. */
@NullMarked
package org.rowhome.webapi;

import org.jspecify.annotations.NullMarked;
