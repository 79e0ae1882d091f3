/** Map features to a plan ({@code planning}, {@code plan}), and the plan to meshes ({@code model}, {@code mesh}). */
@NullMarked
package org.rowhome.citygen;

import org.jspecify.annotations.NullMarked;
