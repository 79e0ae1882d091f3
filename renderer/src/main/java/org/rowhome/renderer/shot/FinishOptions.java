package org.rowhome.renderer.shot;

import java.util.List;
import java.util.Map;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.style.Ramp;

/** The options that fill {@link Finish}. */
final class FinishOptions {
    private static final Option<Finish.Look> LOOK = new Option<>(
            "look",
            "cel|palette|sphere",
            "cel",
            "Light in bands, dithered into a palette, or taken from a painted sphere.",
            Parsers.oneOf(Finish.Look.class));
    static final Option<List<Integer>> PALETTE = new Option<>(
            "palette",
            "NAME|FILE",
            null,
            "Draws with these colours alone: " + String.join(", ", Palettes.BUILT_IN)
                    + ", a .hex, .gpl or .png file, or RRGGBB,RRGGBB,...",
            Palettes::parse);
    private static final Option<Long> OUTLINE = new Option<>(
            "outline", "STEPS", "2", "How much darker outlines are, from 0 to 4.", Parsers.wholeNumber(0, 4));
    private static final Option<Long> HIGHLIGHT = new Option<>(
            "highlight", "STEPS", "1", "How much lighter creases are, from 0 to 4.", Parsers.wholeNumber(0, 4));
    private static final Option<Double> ROUGHNESS = new Option<>(
            "roughness", "N", "0.3", "How much noise the sphere look has, from 0 to 1.", Parsers.number(0, 1));
    private static final Option<Double> JITTER = new Option<>(
            "jitter",
            "PX",
            "0",
            "How far the corners of moving things wobble, from 0 to 2 pixels.",
            Parsers.number(0, 2));
    private static final Option<Ramp> FLASH = new Option<>(
            "flash",
            "RAMP",
            null,
            "Blinks the building at 'at' in a ramp's colours, such as red or glow.",
            Parsers.oneOf(Ramp.class));
    private static final Option<Lens> LENS = new Option<>(
            "lens",
            Option.SWITCH,
            "false",
            "Tilt-shift blur, vignette, bloom, halation and grain; or strengths, such as blur:1,grain:0.",
            Lens::parse);
    private static final Option<Finish.Debug> DEBUG = new Option<>(
            "debug",
            "VIEW",
            "none",
            "Shows depth, normals, groups, texel-phase, texel-grid or texel-density; unlocked turns the pixel lock off.",
            Parsers.oneOf(Finish.Debug.class));

    static final List<Option<?>> OPTIONS =
            List.of(LOOK, PALETTE, OUTLINE, HIGHLIGHT, ROUGHNESS, JITTER, FLASH, LENS, DEBUG);

    private FinishOptions() {}

    static Finish parse(Map<String, String> values) {
        Finish.Look look = LOOK.get(values);
        List<Integer> palette = PALETTE.find(values)
                .orElseGet(
                        () -> look == Finish.Look.PALETTE ? Palettes.parse(Palettes.BUILT_IN.getFirst()) : List.of());
        return new Finish(
                look,
                palette,
                OUTLINE.get(values).intValue(),
                HIGHLIGHT.get(values).intValue(),
                ROUGHNESS.get(values),
                JITTER.get(values),
                FLASH.find(values).orElse(null),
                LENS.get(values),
                DEBUG.get(values));
    }
}
