package org.rowhome.citygen.style;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.rowhome.ingest.error.OptionException;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Loads styles. */
public final class Styles {
    public static final String DEFAULT = "philadelphia";

    private Styles() {}

    public static Style builtIn(String name) {
        try (InputStream in = Styles.class.getResourceAsStream("/config/styles/" + name + ".yaml")) {
            if (in == null) {
                throw new OptionException("style", "there is no style named '" + name + "'");
            }
            return YAMLMapper.builder()
                    .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
                    .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
                    .build()
                    .readValue(in, Style.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
