/** What happens at full resolution: enlarging, sliding, the lens and panels. */
@NullMarked
package org.rowhome.renderer.present;

import org.jspecify.annotations.NullMarked;
