package org.rowhome.webapi.library;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a client asked to have generated. It is stored as JSON beside the extracts.
 *
 * @param options {@code generate}'s options, as they were typed
 * @param place a place to fetch; with neither it nor an extract, the {@code bbox} option is fetched
 */
public record Order(
        String name, Map<String, String> options, @Nullable String place) {
    static final String EXTRACTS = "extracts";
}
