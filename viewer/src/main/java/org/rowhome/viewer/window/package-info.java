/** The GLFW window, its keys and the gamepad. */
@NullMarked
package org.rowhome.viewer.window;

import org.jspecify.annotations.NullMarked;
