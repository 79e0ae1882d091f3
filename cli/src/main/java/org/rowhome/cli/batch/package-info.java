/** Batch runs: a YAML file becomes a list of jobs, which are checked first and then run once each. */
@NullMarked
package org.rowhome.cli.batch;

import org.jspecify.annotations.NullMarked;
