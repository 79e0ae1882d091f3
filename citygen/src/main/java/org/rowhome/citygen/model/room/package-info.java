/** The looks of rooms, furniture and stations. */
@NullMarked
package org.rowhome.citygen.model.room;

import org.jspecify.annotations.NullMarked;
