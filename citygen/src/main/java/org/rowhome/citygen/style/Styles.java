package org.rowhome.citygen.style;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.rowhome.citygen.file.Resources;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Loads styles: the built-in ones, and users' files, which may extend them. */
public final class Styles {
    public static final String DEFAULT = "philadelphia";
    public static final List<String> BUILT_IN = List.of(DEFAULT, "old-europe");

    private static final int MAX_BYTES = 1 << 20;

    /** A holder, so that naming the default does not start Jackson. */
    private static final class Yaml {
        static final YAMLMapper MAPPER = YAMLMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
                .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
    }

    private Styles() {}

    /** A built-in style's name, or the path of a YAML file. */
    public static Style load(String nameOrFile) {
        if (BUILT_IN.contains(nameOrFile)) {
            return builtIn(nameOrFile);
        }
        Path path = Path.of(nameOrFile);
        if (!Files.exists(path)) {
            throw new OptionException(
                    "style", "expected " + String.join(", ", BUILT_IN) + " or a YAML file, not '" + nameOrFile + "'");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return parse(nameOrFile, in.readNBytes(MAX_BYTES + 1));
        } catch (IOException e) {
            throw InputException.cannot("read", path, e);
        }
    }

    /** A user's style. It can extend only a built-in one, so it never causes another file to be read. */
    public static Style parse(String label, byte[] text) {
        if (text.length > MAX_BYTES) {
            throw new InputException(label + ": a style may be 1 MB at most");
        }
        StyleFile file = new StyleFile(label, text, Yaml.MAPPER);
        Style style = bind(file);
        StyleValidator.validate(style, file);
        return style;
    }

    static Style builtIn(String name) {
        return bind(builtInFile(name));
    }

    private static StyleFile builtInFile(String name) {
        return new StyleFile(
                name, Resources.text("/config/styles/" + name + ".yaml").getBytes(StandardCharsets.UTF_8), Yaml.MAPPER);
    }

    private static Style bind(StyleFile file) {
        ObjectNode tree = resolve(file);
        try {
            return Yaml.MAPPER.treeToValue(tree, Style.class);
        } catch (JacksonException e) {
            throw file.mistake(e);
        }
    }

    private static ObjectNode resolve(StyleFile file) {
        ObjectNode tree = file.tree();
        if (!tree.has("extends")) {
            return tree;
        }
        String parent = tree.remove("extends").asString("").toLowerCase(Locale.ROOT);
        if (!BUILT_IN.contains(parent)) {
            throw file.mistake(List.of("extends"), "expected one of " + String.join(", ", BUILT_IN));
        }
        ObjectNode base = resolve(builtInFile(parent));
        JsonNode replaced = tree.path("replace");
        for (JsonNode key : replaced.isString() ? List.of(replaced) : replaced) {
            if (base.remove(key.asString("")) == null) {
                throw file.mistake(List.of("replace"), "expected a list of top-level keys, such as [buildings]");
            }
        }
        tree.remove("replace");
        return merge(base, tree, file, List.of());
    }

    /** Maps merge key by key, with new keys first; anything else is replaced, and a null removes the key. */
    private static ObjectNode merge(ObjectNode base, ObjectNode changes, StyleFile file, List<String> path) {
        ObjectNode merged = base.objectNode();
        changes.properties().stream()
                .filter(entry -> !base.has(entry.getKey()))
                .forEach(entry -> merged.set(entry.getKey(), entry.getValue()));
        merged.setAll(base);
        changes.properties().forEach(entry -> {
            List<String> here =
                    Stream.concat(path.stream(), Stream.of(entry.getKey())).toList();
            if (entry.getValue().isNull()) {
                if (!base.has(entry.getKey())) {
                    throw file.mistake(
                            here, "no such key to remove; there are " + String.join(", ", base.propertyNames()));
                }
                merged.remove(entry.getKey());
            } else if (entry.getValue() instanceof ObjectNode inner
                    && base.get(entry.getKey()) instanceof ObjectNode old) {
                merged.set(entry.getKey(), merge(old, inner, file, here));
            } else {
                merged.set(entry.getKey(), entry.getValue());
            }
        });
        return merged;
    }
}
