/** Places trees and street furniture: what is mapped first, then what streets need, then what fills parks and yards. */
@NullMarked
package org.rowhome.citygen.planning.prop;

import org.jspecify.annotations.NullMarked;
