/** What each thing in the plan looks like. A mesh is a pure function of thing, style, seed and level of detail. */
@NullMarked
package org.rowhome.citygen.model;

import org.jspecify.annotations.NullMarked;
