package org.rowhome.citygen.style;

import java.util.List;
import java.util.stream.Collectors;
import org.rowhome.ingest.error.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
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
}
