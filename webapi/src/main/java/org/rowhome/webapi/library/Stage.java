package org.rowhome.webapi.library;

import java.util.Locale;

/** The steps from an order to a city. */
enum Stage {
    QUEUED(0),
    FETCHING(0.05),
    READING(0.2),
    PLANNING(0.45),
    SAVING(0.85),
    READY(1),
    FAILED(1);

    private final double progress;

    Stage(double progress) {
        this.progress = progress;
    }

    double progress() {
        return progress;
    }

    boolean isEnd() {
        return this == READY || this == FAILED;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    String status() {
        return this == QUEUED || isEnd() ? key() : "generating";
    }
}
