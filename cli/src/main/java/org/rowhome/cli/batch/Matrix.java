package org.rowhome.cli.batch;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.options.Option;
import org.rowhome.ingest.error.OptionException;

/** The options that hold at one level of a batch file, each with one value or with several to try. */
record Matrix(Map<String, List<Entry>> choices) {
    static final Matrix EMPTY = new Matrix(Map.of());
    static final int MAX_JOBS = 1_000_000;

    /** With a level's own options and its {@code matrix}, which must be {@code known} and replace those from above. */
    Matrix with(Map<String, Entry> keys, List<Option<?>> known) {
        Map<String, List<Entry>> own = new LinkedHashMap<>();
        keys.forEach((name, value) -> {
            if (name.equals("matrix")) {
                value.keys().forEach((varied, list) -> add(own, varied, list, list.items(), known));
            } else {
                add(own, name, value, List.of(value), known);
            }
        });
        Map<String, List<Entry>> merged = new LinkedHashMap<>(choices);
        merged.putAll(own);
        return new Matrix(merged);
    }

    private static void add(
            Map<String, List<Entry>> own, String name, Entry entry, List<Entry> values, List<Option<?>> known) {
        try {
            Option.refuseUnknown(Map.of(name, ""), known);
        } catch (OptionException e) {
            throw entry.mistake(String.valueOf(e.getMessage()));
        }
        if (values.isEmpty() || own.put(name, values) != null) {
            throw entry.mistake(
                    name + (values.isEmpty() ? " has no values" : " is given both by itself and in the matrix"));
        }
    }

    /** Every combination of the options that apply; the last named changes fastest. */
    List<Map<String, Entry>> combinations(List<Option<?>> applying) {
        List<Map<String, Entry>> all = List.of(Map.of());
        for (Map.Entry<String, List<Entry>> choice : choices.entrySet()) {
            if (applying.stream().noneMatch(option -> option.name().equals(choice.getKey()))) {
                continue;
            }
            if ((long) all.size() * choice.getValue().size() > MAX_JOBS) {
                throw choice.getValue().getFirst().mistake("the matrix has over " + MAX_JOBS + " combinations");
            }
            all = all.stream()
                    .flatMap(before -> choice.getValue().stream().map(value -> {
                        Map<String, Entry> combination = new HashMap<>(before);
                        combination.put(choice.getKey(), value);
                        return combination;
                    }))
                    .toList();
        }
        return all;
    }
}
