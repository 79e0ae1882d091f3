/** Trees and street furniture. */
@NullMarked
package org.rowhome.citygen.model.prop;

import org.jspecify.annotations.NullMarked;
