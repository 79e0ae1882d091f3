package org.rowhome.cli.batch;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Output names from templates such as {@code {city}/{at}-{yaw}.png}. */
final class Names {
    private static final Pattern FIELD = Pattern.compile("\\{([^{}]*)}");

    private Names() {}

    static String fill(Entry template, Map<String, String> values) {
        String name = FIELD.matcher(template.text())
                .replaceAll(field -> {
                    String value = values.get(field.group(1));
                    if (value == null) {
                        throw template.mistake(field.group() + " has no value here; there are "
                                + String.join(", ", new TreeSet<>(values.keySet())));
                    }
                    return slug(value);
                })
                .replaceAll("^(\\./)+|/+$", "");
        if (Stream.of(name.split("/", -1))
                .anyMatch(part -> part.isEmpty() || part.startsWith(".") || part.matches(".*[\\\\:\\p{Cntrl}].*"))) {
            throw template.mistake("output: expected a name inside the batch's folder, not '" + name + "'");
        }
        return name;
    }

    /** Safe in a file name on any system. */
    static String slug(String value) {
        String slug = Normalizer.normalize(value.strip(), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\d):(?=\\d)", "")
                .replace(',', '_')
                .replaceAll("[^\\p{L}\\p{M}\\p{N}._-]+", "-");
        return slug.replaceAll("^\\.", "_");
    }
}
