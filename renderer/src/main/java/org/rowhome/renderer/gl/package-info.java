/** The OpenGL context and its objects. Every raw GL call is in this package, and runs on the context's thread. */
@NullMarked
package org.rowhome.renderer.gl;

import org.jspecify.annotations.NullMarked;
