package org.rowhome.cli.batch;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How one job ended. {@code error} is null unless it failed. */
public record Outcome(
        String output,
        String city,
        Map<String, String> options,
        Status status,
        @Nullable String error) {
    /** A job is skipped when its output is up to date. */
    public enum Status {
        SKIPPED,
        WRITTEN,
        FAILED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Outcome of(Job job, Status status, @Nullable String error) {
        Map<String, String> options = new TreeMap<>(job.source().options());
        options.putAll(job.options());
        return new Outcome(job.output(), job.source().name(), options, status, error);
    }
}
