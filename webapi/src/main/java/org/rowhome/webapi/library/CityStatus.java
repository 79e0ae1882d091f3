package org.rowhome.webapi.library;

import org.jspecify.annotations.Nullable;

/**
 * How far a city has come.
 *
 * @param status {@code queued}, {@code generating}, {@code ready} or {@code failed}
 * @param stage the step within the status, such as {@code reading}
 * @param progress from 0 to 1, by stage
 * @param deletable false for a city that the service was started with
 */
public record CityStatus(
        String id,
        String name,
        String status,
        String stage,
        double progress,
        @Nullable String error,
        boolean deletable) {
    public boolean ready() {
        return status.equals("ready");
    }

    public boolean ended() {
        return ready() || error != null;
    }
}
