/** Exports as the command and batch files ask for them. */
@NullMarked
package org.rowhome.cli.export;

import org.jspecify.annotations.NullMarked;
