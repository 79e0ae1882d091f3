package org.rowhome.renderer.shot;

import java.util.List;
import java.util.Locale;
import org.rowhome.citygen.options.Parsers;

/** The strengths of the full-resolution effects, each from 0 to 1. */
public record Lens(double blur, double vignette, double bloom, double halation, double grain) {
    public static final Lens OFF = new Lens(0, 0, 0, 0, 0);
    public static final Lens ON = new Lens(0.8, 0.4, 0.4, 0.3, 0.25);

    private static final List<String> NAMES = List.of("blur", "vignette", "bloom", "halation", "grain");

    public boolean isOn() {
        return !equals(OFF);
    }

    /** On, off, or on with some strengths changed: {@code blur:1,grain:0}. */
    static Lens parse(String text) {
        String expected = "true, false or strengths from 0 to 1 such as blur:1,grain:0, of " + String.join(", ", NAMES);
        if (text.matches("(?i)true|on|yes|false|off|no|")) {
            return Parsers.onOrOff(text) ? ON : OFF;
        }
        double[] strengths = {ON.blur, ON.vignette, ON.bloom, ON.halation, ON.grain};
        for (String setting : text.split(",", -1)) {
            String[] pair = setting.split("[:=]", -1);
            int index = NAMES.indexOf(pair[0].strip().toLowerCase(Locale.ROOT));
            Parsers.require(pair.length == 2 && index >= 0, expected);
            strengths[index] = Parsers.numbers(pair[1], 1, expected)[0];
            Parsers.require(strengths[index] >= 0 && strengths[index] <= 1, expected);
        }
        return new Lens(strengths[0], strengths[1], strengths[2], strengths[3], strengths[4]);
    }
}
