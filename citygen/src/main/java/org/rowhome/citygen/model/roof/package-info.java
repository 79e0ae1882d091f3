/** Everything above the eaves: roofs, gable ends, chimneys, steeples and what stands on flat roofs. */
@NullMarked
package org.rowhome.citygen.model.roof;

import org.jspecify.annotations.NullMarked;
