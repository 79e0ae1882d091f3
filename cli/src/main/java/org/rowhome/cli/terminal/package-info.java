/** What is shown to a person while a command runs. */
@NullMarked
package org.rowhome.cli.terminal;

import org.jspecify.annotations.NullMarked;
