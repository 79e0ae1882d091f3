/** Palettes, indexed pictures and their files. */
@NullMarked
package org.rowhome.renderer.image;

import org.jspecify.annotations.NullMarked;
