package org.rowhome.cli.batch;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.error.OptionException;

/** Finds the cities that an entry of a batch file names. */
final class Sources {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
    private static final List<Option<?>> FETCH = List.of(
            new Option<>("bbox", "W,S,E,N", null, "The box to fetch.", Parsers::geoBox),
            new Option<>("place", "NAME", null, "The place to fetch.", text -> text));

    private Sources() {}

    /** Takes {@code name}, {@code file}, {@code files} and {@code fetch} out of the keys. The sources have no options yet. */
    static List<Job.Source> take(Entry city, Map<String, Entry> keys) {
        Entry name = keys.remove("name");
        Entry file = keys.remove("file");
        Entry files = keys.remove("files");
        Entry fetch = keys.remove("fetch");
        List<Job.Source> found;
        if (Stream.of(file, files, fetch).filter(Objects::nonNull).count() > 1) {
            throw city.mistake("a city has only one of file, files and fetch");
        } else if (file != null) {
            found = matches(file).stream().map(match -> ofFiles(List.of(match))).toList();
        } else if (files != null) {
            found = List.of(ofFiles(matches(files)));
        } else if (fetch != null) {
            found = List.of(ofFetch(fetch));
        } else {
            throw city.mistake("a city needs file, files or fetch");
        }
        return found.stream()
                .map(source -> name == null
                        ? source
                        : new Job.Source(name.text(), source.files(), source.fetch(), source.options()))
                .toList();
    }

    private static Job.Source ofFiles(List<Path> files) {
        String name =
                files.getFirst().getFileName().toString().replaceAll("(?i)(\\.(osm|pbf|xml|json|gz|bz2|city))+$", "");
        return new Job.Source(name, files, new TreeMap<>(), new TreeMap<>());
    }

    private static Job.Source ofFetch(Entry fetch) {
        SortedMap<String, String> values = new TreeMap<>();
        fetch.keys().forEach((key, value) -> values.put(key, value.text()));
        try {
            Option.refuseUnknown(values, FETCH);
            FETCH.forEach(option -> option.find(values));
        } catch (OptionException e) {
            throw fetch.mistake(String.valueOf(e.getMessage()));
        }
        if (values.size() != 1) {
            throw fetch.mistake("fetch: expected either bbox or place");
        }
        return new Job.Source(String.join("", values.values()), List.of(), values, new TreeMap<>());
    }

    private static List<Path> matches(Entry patterns) {
        List<Path> all = new ArrayList<>();
        for (Entry pattern : patterns.items()) {
            List<Path> matches = glob(pattern);
            if (matches.isEmpty()) {
                throw pattern.mistake(
                        "no such file: " + pattern.text() + " (names start from the batch file's folder)");
            }
            all.addAll(matches);
        }
        if (all.isEmpty()) {
            throw patterns.mistake("expected a file");
        }
        return all;
    }

    private static List<Path> glob(Entry pattern) {
        String text = pattern.text();
        try {
            Matcher wildcard = WILDCARD.matcher(text);
            if (!wildcard.find()
                    || new File(pattern.file().toAbsolutePath().toFile().getParentFile(), text).exists()) {
                return Stream.of(pattern.file().toAbsolutePath().resolveSibling(text))
                        .filter(Files::isRegularFile)
                        .toList();
            }
            int split = text.lastIndexOf('/', wildcard.start()) + 1;
            Path base = pattern.file().toAbsolutePath().resolveSibling(text.substring(0, split));
            String rest = text.substring(split);
            PathMatcher matcher = base.getFileSystem().getPathMatcher("glob:" + rest);
            try (Stream<Path> below = Files.walk(
                    base.toRealPath(), rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length)) {
                Path real = base.toRealPath();
                return below.filter(path -> matcher.matches(real.relativize(path)) && Files.isRegularFile(path))
                        .sorted()
                        .toList();
            }
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw pattern.mistake("cannot look for " + text + ": " + e.getMessage());
        }
    }
}
