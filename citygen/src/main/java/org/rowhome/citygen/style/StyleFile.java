package org.rowhome.citygen.style;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.error.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.node.ObjectNode;

/** One YAML file of a style, which can say on what line each of its keys is. */
final class StyleFile {
    private final String label;
    private final byte[] text;
    private final ObjectMapper yaml;

    StyleFile(String label, byte[] text, ObjectMapper yaml) {
        this.label = label;
        this.text = text.clone();
        this.yaml = yaml;
    }

    ObjectNode tree() {
        JsonNode tree;
        try {
            tree = yaml.readTree(text);
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : " line " + e.getLocation().getLineNr();
            String reason = e.getOriginalMessage()
                    .lines()
                    .filter(part -> !part.startsWith(" ") && !part.isBlank())
                    .collect(Collectors.joining(", "));
            throw new InputException(label + line + ": not valid YAML: " + reason, e);
        }
        if (tree instanceof ObjectNode keys) {
            return keys;
        }
        throw new InputException(
                label + ": expected a style, such as 'extends: " + Styles.DEFAULT + "' followed by the keys to change");
    }

    /** Names the key, and the line of as much of its path as this file has. */
    InputException mistake(List<String> path, String problem) {
        String pointer = "/" + String.join("/", path) + "/";
        int line = 1;
        int longest = 0;
        try (JsonParser parser = yaml.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                String here = parser.streamReadContext().pathAsPointer() + "/";
                if (here.length() > longest && pointer.startsWith(here)) {
                    longest = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
        }
        return new InputException(
                label + " line " + line + ": " + (path.isEmpty() ? "" : String.join(".", path) + ": ") + problem);
    }

    /** What Jackson found when it bound the keys, in a user's words. */
    InputException mistake(JacksonException e) {
        return mistake(
                e.getPath().stream()
                        .map(step ->
                                Objects.requireNonNullElse(step.getPropertyName(), String.valueOf(step.getIndex())))
                        .toList(),
                problem(e));
    }

    private static String problem(JacksonException e) {
        if (e instanceof UnrecognizedPropertyException unknown) {
            return "no such key; there are "
                    + unknown.getKnownPropertyIds().stream()
                            .map(String::valueOf)
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return "expected " + describe(mismatch.getTargetType());
        }
        Throwable cause = e.getCause();
        return cause instanceof IllegalArgumentException
                ? String.valueOf(cause.getMessage())
                : "a key is missing; start the file with 'extends: " + Styles.DEFAULT + "' to change only some";
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of "
                    + Stream.of(type.getEnumConstants())
                            .map(name -> Parsers.spelling((Enum<?>) name))
                            .collect(Collectors.joining(", "));
        }
        return switch (type.getSimpleName()) {
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "a word";
            default -> Collection.class.isAssignableFrom(type) ? "a list" : "keys with values";
        };
    }
}
