/** What a picture shows, under the same names everywhere. */
@NullMarked
package org.rowhome.renderer.shot;

import org.jspecify.annotations.NullMarked;
