package org.rowhome.cli.batch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.rowhome.ingest.error.InputException;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a batch file, which knows its line. Values stay text, as they are on the command line. */
record Entry(Path file, Node node) {
    private static final int MAX_BYTES = 3 << 20;

    static Entry read(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": a batch file may be 3 MB at most");
            }
            Optional<Node> root = new Compose(LoadSettings.builder().build())
                    .composeInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
            return new Entry(file, root.orElseThrow(() -> new InputException(file + " is empty")));
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        } catch (MarkedYamlEngineException e) {
            throw new InputException(file + ":" + line(e.getProblemMark()) + ": not YAML: " + e.getProblem(), e);
        } catch (YamlEngineException e) {
            throw new InputException(file + ": not YAML in UTF-8: " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw new InputException(file + ": nested too deeply", e);
        }
    }

    int line() {
        return line(node.getStartMark());
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    InputException mistake(String problem) {
        return new InputException(file + ":" + line() + ": " + problem);
    }

    /** A list of plain values is joined with commas, so that {@code [39.9, -75.1]} is a position. */
    String text() {
        return items().stream()
                .map(item -> {
                    if (item.node instanceof ScalarNode scalar) {
                        return scalar.getValue();
                    }
                    throw item.mistake("expected a plain value; put quotes round one that starts with {");
                })
                .collect(Collectors.joining(","));
    }

    /** Anything but a list is a list of one. */
    List<Entry> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream().map(item -> new Entry(file, item)).toList()
                : List.of(this);
    }

    boolean hasKeys() {
        return node instanceof MappingNode;
    }

    /** A copy, in the file's order. */
    Map<String, Entry> keys() {
        if (!(node instanceof MappingNode mapping)) {
            throw mistake("expected keys with values");
        }
        Map<String, Entry> keys = new LinkedHashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            Entry key = new Entry(file, pair.getKeyNode());
            if (keys.put(key.text(), new Entry(file, pair.getValueNode())) != null) {
                throw key.mistake(key.text() + " is given twice");
            }
        }
        return keys;
    }
}
