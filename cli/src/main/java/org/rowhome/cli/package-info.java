/** The {@code rowhome} command. Results go to standard output, and messages to standard error. */
@NullMarked
package org.rowhome.cli;

import org.jspecify.annotations.NullMarked;
