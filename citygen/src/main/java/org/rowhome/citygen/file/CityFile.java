package org.rowhome.citygen.file;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.error.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The {@code .city} file: a ZIP of JSON entries, one for each cell, described in {@code docs/city-format.md}. */
public final class CityFile implements City.Store {
    /** Raise it, and migrate the older versions, whenever a released plan record changes. */
    private static final int FORMAT_VERSION = 3;

    private static final String VERSION_ENTRY = "rowhome-city";
    private static final int FIRST_NAME_OFFSET = 30;
    private static final int CELLS_KEPT = 2048;
    private static final int PLACE_LISTS_KEPT = 16;
    private static final int MAX_ENTRY_BYTES = 1 << 29;

    private record Header(Summary summary, Style style, List<Box> cells) {}

    private record Notes(Map<String, List<String>> idsByReason) {}

    /** A holder, so that telling a city from an extract does not start Jackson. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .addModule(PropJson.module())
                .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
                .build();
    }

    private final Path file;
    // Closed by its own cleaner once the city is unreachable.
    private final ZipFile zip;
    private final LoadingCache<Integer, Cell> cells = Caffeine.newBuilder()
            .maximumSize(CELLS_KEPT)
            .executor(Runnable::run)
            .build(index -> read(cellEntry(index), Cell.class));

    private final LoadingCache<String, List<Place>> places = Caffeine.newBuilder()
            .maximumSize(PLACE_LISTS_KEPT)
            .executor(Runnable::run)
            .build(name -> List.of(read(name, Place[].class)));

    private CityFile(Path file) throws IOException {
        this.file = file;
        zip = new ZipFile(file.toFile());
    }

    /** False for a pipe, which is left unread: only an extract can come through one. */
    public static boolean isCityFile(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head =
                    new String(in.readNBytes(FIRST_NAME_OFFSET + VERSION_ENTRY.length()), StandardCharsets.ISO_8859_1);
            return head.startsWith("PK") && head.endsWith(VERSION_ENTRY);
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }

    public static City open(Path file) {
        CityFile store;
        try {
            store = new CityFile(file);
        } catch (ZipException e) {
            throw damaged(file, e);
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
        int version = store.read(VERSION_ENTRY, Integer.class);
        if (version > FORMAT_VERSION) {
            throw new InputException(file + " has format version " + version + ", which needs a newer Rowhome");
        }
        Header header = store.read("header.json", Header.class);
        return new City(header.summary(), header.style(), header.cells(), store);
    }

    public static void write(City city, Path file) {
        List<ParallelZip.Entry> entries = new ArrayList<>();
        entries.add(entry(VERSION_ENTRY, () -> FORMAT_VERSION));
        entries.add(entry("header.json", () -> new Header(city.summary(), city.style(), city.cellBounds())));
        entries.add(entry("notices.json", () -> new Notes(city.store().notices())));
        for (Place.Kind kind : Place.Kind.values()) {
            List<Place> places = city.store().places(kind);
            entries.add(entry(placesEntry(kind, ""), () -> places));
            List<List<Place>> pages = PlaceIndex.pages(places);
            IntStream.range(0, pages.size())
                    .forEach(i -> entries.add(entry(placesEntry(kind, "/" + i), () -> pages.get(i))));
        }
        IntStream.range(0, city.cellBounds().size())
                .forEach(i -> entries.add(entry(cellEntry(i), () -> city.store().cell(i))));
        AtomicFile.write(file, out -> ParallelZip.write(entries, out));
    }

    @Override
    public Cell cell(int index) {
        return cells.get(index);
    }

    @Override
    public List<Place> places(Place.Kind kind) {
        return places.get(placesEntry(kind, ""));
    }

    @Override
    public List<Place> places(Place.Kind kind, List<String> words) {
        return words.stream()
                .map(word -> zip.getEntry(placesEntry(kind, "/" + PlaceIndex.pageOf(word))))
                .filter(Objects::nonNull)
                .min(Comparator.comparingLong(ZipEntry::getSize))
                .map(page -> places.get(page.getName()))
                .orElseGet(() -> places(kind));
    }

    @Override
    public Map<String, List<String>> notices() {
        return read("notices.json", Notes.class).idsByReason();
    }

    private static String cellEntry(int index) {
        return "cells/" + index + ".json";
    }

    private static String placesEntry(Place.Kind kind, String page) {
        return "places/" + kind.name().toLowerCase(Locale.ROOT) + page + ".json";
    }

    private static ParallelZip.Entry entry(String name, Supplier<Object> value) {
        return new ParallelZip.Entry(name, () -> Json.MAPPER.writeValueAsBytes(value.get()));
    }

    private <T> T read(String name, Class<T> type) {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw damaged(file, new ZipException("no entry " + name));
        }
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] bytes = in.readNBytes(MAX_ENTRY_BYTES);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum for " + name);
            }
            return Json.MAPPER.readValue(bytes, type);
        } catch (IOException | JacksonException e) {
            throw damaged(file, e);
        }
    }

    private static InputException damaged(Path file, Exception cause) {
        return new InputException(
                "cannot read " + file + ": the city file is truncated or damaged; generate it again", cause);
    }
}
