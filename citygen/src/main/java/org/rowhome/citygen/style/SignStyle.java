package org.rowhome.citygen.style;

import java.util.List;
import java.util.Map;
import org.rowhome.ingest.feature.ShopKind;

/**
 * What hangs on buildings.
 *
 * @param trades words for the sign of a shop that the map does not name; without any, it gets a picture
 * @param advertisements words that fade on side walls
 */
public record SignStyle(Map<ShopKind, List<String>> trades, List<String> advertisements, List<Flag> flags) {
    /** A flag's design. A banner takes the building's paint. */
    public enum Flag {
        STARS_AND_STRIPES,
        RAINBOW,
        TRIBAND,
        BANNER
    }

    public SignStyle {
        if (flags == null || flags.isEmpty()) {
            throw new IllegalArgumentException("flags needs an entry");
        }
    }
}
