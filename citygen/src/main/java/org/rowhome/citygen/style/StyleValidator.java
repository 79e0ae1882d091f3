package org.rowhome.citygen.style;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.prop.Plate;
import org.rowhome.citygen.options.Parsers;

/** Walks a style's records for what binding lets through: missing keys, empty lists, wild numbers, unknown ramps. */
final class StyleValidator {
    private static final double LARGEST_NUMBER = 1e9;
    private static final int NARROWEST_LANE_METRES = 1;
    private static final Pattern WORD_START = Pattern.compile("(?=[A-Z])");

    private final Style style;
    private final StyleFile file;
    private final List<String> path = new ArrayList<>();

    private StyleValidator(Style style, StyleFile file) {
        this.style = style;
        this.file = file;
    }

    static void validate(Style style, StyleFile file) {
        style.ramps().forEach((name, colours) -> {
            if (colours == null
                    || colours.size() != Ramp.STEPS
                    || !colours.stream().allMatch(hex -> hex != null && hex.matches("\\p{XDigit}{6}"))) {
                throw file.mistake(
                        List.of("ramps", name),
                        "expected " + Ramp.STEPS + " quoted colours such as \"b4583f\", darkest first");
            }
        });
        new StyleValidator(style, file).visit(style, false);
        if (style.buildings().isEmpty()) {
            throw file.mistake(List.of("buildings"), "expected at least one building type");
        }
        if (style.streets().laneMetres() < NARROWEST_LANE_METRES) {
            throw file.mistake(List.of("streets", "lane-metres"), "expected at least " + NARROWEST_LANE_METRES);
        }
        if (style.props().signCornerPx() > Plate.HEIGHT) {
            throw file.mistake(List.of("props", "sign-corner-px"), "expected at most " + Plate.HEIGHT);
        }
    }

    private void visit(@Nullable Object value, boolean namesRamps) {
        if (value == null) {
            throw file.mistake(path, "it is missing");
        } else if (value instanceof Number number
                && !(number.doubleValue() >= 0 && number.doubleValue() <= LARGEST_NUMBER)) {
            throw file.mistake(path, "expected a number from 0 up, not " + number);
        } else if (value instanceof String text && namesRamps && !style.ramps().containsKey(text)) {
            throw file.mistake(
                    path,
                    "there is no ramp named '" + text + "'; there are "
                            + String.join(", ", style.ramps().keySet()));
        } else if (value instanceof List<?> list) {
            if (list.isEmpty() && namesRamps) {
                throw file.mistake(path, "expected at least one ramp");
            }
            IntStream.range(0, list.size()).forEach(i -> enter(String.valueOf(i), list.get(i), namesRamps));
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, entry) ->
                    enter(key instanceof Enum<?> name ? Parsers.spelling(name) : key.toString(), entry, namesRamps));
        } else if (value instanceof Record parts) {
            visitParts(parts);
        }
    }

    private void visitParts(Record parts) {
        for (RecordComponent part : parts.getClass().getRecordComponents()) {
            Object value;
            try {
                value = part.getAccessor().invoke(parts);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("a style's records must be public", e);
            }
            if (value != null || !part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                enter(
                        WORD_START.matcher(part.getName()).replaceAll("-").toLowerCase(Locale.ROOT),
                        value,
                        part.isAnnotationPresent(RampKey.class));
            }
        }
    }

    private void enter(String key, @Nullable Object value, boolean namesRamps) {
        path.add(key);
        visit(value, namesRamps);
        path.remove(path.size() - 1);
    }
}
