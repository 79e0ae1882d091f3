package org.rowhome.renderer.pass;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.SeasonalRamp;
import org.rowhome.renderer.gl.Variants;

/** Builds the passes' shaders, which know each ramp's number as {@code RAMP_NAME}. */
final class Shaders {
    private static final String RAMPS = Stream.concat(
                    Stream.of(Ramp.values()).map(ramp -> constant(ramp.name(), ramp.ordinal())),
                    Stream.of(SeasonalRamp.values()).map(ramp -> constant(ramp.name(), ramp.number())))
            .collect(Collectors.joining());

    private Shaders() {}

    static Variants of(String vertexFile, String fragmentFile) {
        return new Variants(vertexFile, fragmentFile, RAMPS);
    }

    /** For a pass that every picture has: its plain variant is built at once, while the city is still being read. */
    static Variants ready(String vertexFile, String fragmentFile) {
        Variants variants = of(vertexFile, fragmentFile);
        variants.with(Set.of());
        return variants;
    }

    private static String constant(String name, int number) {
        return "#define RAMP_" + name + " " + number + "u\n";
    }
}
