package org.rowhome.cli.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.style.Styles;
import org.rowhome.cli.export.ExportOptions;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.shot.Palettes;
import org.rowhome.renderer.shot.ShotOptions;

/** Reads and checks a whole batch file, described in {@code docs/batch.md}. */
public final class BatchFile {
    static final String CONTACT_SHEET = "contact-sheet.html";
    /** Its value may name a file, which is then looked for beside the batch file. */
    static final String STYLE = "style";

    private static final List<Option<?>> ALL_OPTIONS = Stream.of(
                    GenerateOptions.OPTIONS, ShotOptions.OPTIONS, ExportOptions.options())
            .flatMap(List::stream)
            .distinct()
            .toList();

    private final Path folder;
    private final List<Job> jobs = new ArrayList<>();
    /** In lower case, because some file systems ignore it. */
    private final Map<String, Entry> outputs = new HashMap<>();

    private final Set<String> stylesChecked = new HashSet<>();
    private final Map<String, String> palettes = new HashMap<>();
    private final Map<Path, Boolean> generated = new HashMap<>();

    public BatchFile(Path file) {
        Entry root = Entry.read(file);
        Map<String, Entry> keys = root.keys();
        keys.forEach((key, value) -> {
            if (!List.of("folder", "defaults", "cities", "shots", "exports").contains(key)) {
                throw value.mistake(key + ": no such key; there are folder, defaults, cities, shots, exports");
            }
        });
        folder = file.resolveSibling(
                Optional.ofNullable(keys.get("folder")).map(Entry::text).orElse("out"));
        Matrix defaults = Matrix.EMPTY.with(
                Optional.ofNullable(keys.get("defaults")).map(Entry::keys).orElse(Map.of()), ALL_OPTIONS);
        listed(keys.get("cities")).forEach(city -> city(city, defaults, keys));
        if (jobs.isEmpty()) {
            throw root.mistake("there is nothing to do: expected cities, with shots or exports");
        }
    }

    /** Where the outputs go. */
    public Path folder() {
        return folder;
    }

    public List<Job> jobs() {
        return jobs;
    }

    private void city(Entry city, Matrix defaults, Map<String, Entry> shared) {
        Map<String, Entry> keys = city.hasKeys() ? city.keys() : new HashMap<>(Map.of("file", city));
        List<Job.Source> sources = Sources.take(city, keys);
        List<Entry> shots = listed(shared.get("shots"), keys.remove("shots"));
        List<Entry> exports = listed(shared.get("exports"), keys.remove("exports"));
        Matrix inherited = defaults.with(keys, ALL_OPTIONS);
        for (Job.Source source : sources) {
            shots.forEach(shot -> output(shot, true, source, inherited));
            exports.forEach(export -> output(export, false, source, inherited));
        }
    }

    private void output(Entry entry, boolean shot, Job.Source source, Matrix inherited) {
        Map<String, Entry> keys = entry.hasKeys() ? entry.keys() : new HashMap<>(Map.of("output", entry));
        Entry template = keys.remove("output");
        if (template == null) {
            throw entry.mistake("expected an output name");
        }
        Map<String, Entry> current = keys;
        try {
            Entry format = keys.get("format");
            List<Option<?>> own = shot
                    ? ShotOptions.OPTIONS
                    : ExportOptions.Format.of(
                                    template.text(), format == null ? Map.of() : Map.of("format", format.text()))
                            .options();
            List<Option<?>> applying = Stream.concat(GenerateOptions.OPTIONS.stream(), own.stream())
                    .toList();
            for (Map<String, Entry> combination : inherited.with(keys, applying).combinations(applying)) {
                current = combination;
                add(template, job(template, shot, source, combination, own));
            }
        } catch (OptionException e) {
            throw current.getOrDefault(e.option(), template).mistake(String.valueOf(e.getMessage()));
        }
    }

    private Job job(Entry template, boolean shot, Job.Source source, Map<String, Entry> values, List<Option<?>> own) {
        Map<String, String> fields = new HashMap<>(Map.of("city", source.name()));
        Stream.concat(GenerateOptions.OPTIONS.stream(), own.stream())
                .forEach(option ->
                        Optional.ofNullable(option.fallback()).ifPresent(value -> fields.put(option.name(), value)));
        values.forEach((name, value) -> fields.put(name, value.text()));
        String output = Names.fill(template, fields);

        SortedMap<String, String> generation = typed(values, GenerateOptions.OPTIONS);
        String style = GenerateOptions.parse(generation).style();
        if (stylesChecked.add(style)) {
            Styles.load(style);
        }
        SortedMap<String, String> options = typed(values, own);
        Entry palette = values.get("palette");
        if (palette != null) {
            options.put("palette", palettes.computeIfAbsent(palette.text(), _ -> colours(palette)));
        }
        if (shot) {
            checkShot(output, options);
        }
        ExportOptions export = shot ? null : ExportOptions.parse(output, options);
        if (!generation.isEmpty() && isGenerated(source)) {
            if (export != null && export.format() != ExportOptions.Format.TILES && generation.containsKey(Job.BBOX)) {
                options.put(Job.BBOX, generation.remove(Job.BBOX));
            }
            refuseRegenerating(source, generation);
        }
        return new Job(
                output, new Job.Source(source.name(), source.files(), source.fetch(), generation), options, export);
    }

    private static void checkShot(String output, Map<String, String> options) {
        if (ShotOptions.parse(options).duration() > 0 && !output.matches("(?i).*\\.gif")) {
            throw new OptionException("duration", "an animation needs a name that ends in .gif");
        }
        if (!output.matches("(?i).*\\.(png|gif)")) {
            throw new OptionException("output", "expected a name that ends in .png or .gif, not '" + output + "'");
        }
    }

    private boolean isGenerated(Job.Source source) {
        return source.files().size() == 1
                && generated.computeIfAbsent(source.files().getFirst(), CityFile::isCityFile);
    }

    private static void refuseRegenerating(Job.Source source, Map<String, String> generation) {
        generation.forEach((name, value) -> {
            if (!GenerateOptions.parse(Map.of(name, value)).equals(GenerateOptions.defaults())) {
                throw new OptionException(
                        name, "it applies only to an extract, and " + source.name() + " is already generated");
            }
        });
    }

    /** A palette's file is read now, so that a job holds the colours themselves. */
    private static String colours(Entry palette) {
        try {
            return Objects.requireNonNull(Palettes.readingFiles(
                            Map.of("palette", palette.text()), palette.file().resolveSibling(""))
                    .get("palette"));
        } catch (InputException e) {
            throw palette.mistake(String.valueOf(e.getMessage()));
        }
    }

    private void add(Entry template, Job job) {
        Entry earlier = outputs.put(job.output().toLowerCase(Locale.ROOT), template);
        if (earlier != null) {
            throw template.mistake("two outputs are named " + job.output() + " (the other is on line " + earlier.line()
                    + "); put what differs into the name, as in {city}-{yaw}");
        }
        if (jobs.size() == Matrix.MAX_JOBS) {
            throw template.mistake("a batch may have " + Matrix.MAX_JOBS + " outputs at most");
        }
        jobs.add(job);
    }

    private static SortedMap<String, String> typed(Map<String, Entry> values, List<Option<?>> options) {
        SortedMap<String, String> typed = new TreeMap<>();
        for (Option<?> option : options) {
            Entry value = values.get(option.name());
            if (value != null) {
                boolean names = option.name().equals(STYLE) && !Styles.BUILT_IN.contains(value.text());
                typed.put(
                        option.name(),
                        names ? value.file().resolveSibling(value.text()).toString() : value.text());
            }
        }
        return typed;
    }

    private static List<Entry> listed(@Nullable Entry... lists) {
        return Stream.of(lists)
                .filter(Objects::nonNull)
                .flatMap(list -> list.items().stream())
                .toList();
    }
}
