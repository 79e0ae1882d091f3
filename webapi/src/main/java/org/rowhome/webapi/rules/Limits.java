package org.rowhome.webapi.rules;

import java.time.Duration;
import org.springframework.util.unit.DataSize;

/**
 * What the service refuses beyond; the values are in {@code config/service.yaml}.
 *
 * @param picturePixels of a PNG, after enlargement
 * @param gifPixels of all the frames of a GIF, after enlargement
 */
public record Limits(
        DataSize upload,
        DataSize styleOrPalette,
        int stylesAndPalettes,
        int uploadsAtOnce,
        int queuedJobs,
        int cities,
        long picturePixels,
        long gifPixels,
        Duration gifDuration,
        int queuedPictures,
        int queuedPosters,
        int exportsAtOnce,
        int viewers,
        DataSize cache) {}
