package org.rowhome.webapi.library;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.fetch.FetchSettings;
import org.rowhome.webapi.rules.Limits;
import org.rowhome.webapi.rules.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import tools.jackson.core.JacksonException;

/** The service's cities: those that it was started with, and those that clients ordered. */
public final class CityLibrary implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CityLibrary.class);
    private static final int ID_CHARS = 16;
    private static final int CITIES_KEPT_OPEN = 8;

    private final DataFolder data;
    private final Limits limits;
    private final Shelf shelf;
    private final Path folder;
    private final Jobs jobs;
    private final Map<String, Entry> entries = new ConcurrentHashMap<>();
    private final LoadingCache<Entry, City> opened = Caffeine.newBuilder()
            .maximumSize(CITIES_KEPT_OPEN)
            .executor(Runnable::run)
            .build(entry -> CityFile.open(entry.cityFile()));

    /** Resumes the jobs that the last process left. */
    public CityLibrary(DataFolder data, Limits limits, Shelf shelf, FetchSettings fetching, List<Path> offered) {
        this.data = data;
        this.limits = limits;
        this.shelf = shelf;
        folder = data.subfolder("cities");
        jobs = new Jobs(data, new Generator(shelf, fetching));
        OfferedCities.of(offered, data).forEach(entry -> entries.put(entry.id(), entry));
        try (Stream<Path> stored = Files.list(folder)) {
            stored.map(CityFolder::new).filter(CityFolder::hasOrder).forEach(this::restore);
        } catch (IOException e) {
            throw InputException.cannot("read", folder, e);
        }
    }

    private void restore(CityFolder stored) {
        String id = stored.path().getFileName().toString();
        try {
            boolean made = Files.exists(stored.cityFile());
            Entry entry =
                    new Entry(id, stored.order().name(), stored.cityFile(), true, made ? Stage.READY : Stage.QUEUED);
            stored.failure().ifPresent(entry::fail);
            if (entries.putIfAbsent(id, entry) == null && !entry.stage().isEnd()) {
                jobs.add(entry, stored);
            }
        } catch (IOException | JacksonException e) {
            LOG.warn("Skipped {}, which cannot be read", stored.path(), e);
        }
    }

    /** Throws if the options cannot be used; call it before taking an upload. */
    public void check(Map<String, String> options) {
        GenerateOptions.parse(shelf.resolve(options));
    }

    /** The same extracts and options give the same entry and no second run, unless the first one failed. */
    public synchronized Entry submit(Order order, Submission extracts) throws IOException {
        String id = id(order, extracts);
        Entry known = entries.get(id);
        if (known != null && known.stage() != Stage.FAILED) {
            return known;
        }
        if (jobs.count() >= limits.queuedJobs()) {
            throw Refusal.busy("the limit of " + limits.queuedJobs() + " unfinished jobs is reached", 5);
        }
        if (known != null) {
            delete(id);
        } else if (entries.size() >= limits.cities()) {
            throw new Refusal(
                    HttpStatus.INSUFFICIENT_STORAGE,
                    "the limit of " + limits.cities() + " cities is reached; delete one");
        }
        extracts.folder().writeOrder(order);
        CityFolder stored = new CityFolder(
                Files.move(extracts.folder().path(), folder.resolve(id), StandardCopyOption.ATOMIC_MOVE));
        Entry entry = new Entry(id, order.name(), stored.cityFile(), true, Stage.QUEUED);
        entries.put(id, entry);
        jobs.add(entry, stored);
        return entry;
    }

    /** Options are compared once parsed, so that {@code seed=0} is the same as no seed. */
    private static String id(Order order, Submission extracts) {
        Map<String, String> options = new HashMap<>(order.options());
        String style = Objects.requireNonNullElse(options.remove("style"), Styles.DEFAULT)
                .strip();
        String place = Objects.requireNonNullElse(order.place(), "").toLowerCase(Locale.ROOT);
        List<Object> parts =
                List.of(Cities.GENERATOR_VERSION, extracts.digests(), GenerateOptions.parse(options), style, place);
        return DigestUtils.sha256Hex(parts.toString()).substring(0, ID_CHARS);
    }

    public List<CityStatus> list() {
        return entries.values().stream()
                .map(Entry::status)
                .sorted(Comparator.comparing(CityStatus::deletable)
                        .thenComparing(CityStatus::name)
                        .thenComparing(CityStatus::id))
                .toList();
    }

    public Optional<Entry> lookUp(String id) {
        return Optional.ofNullable(entries.get(id));
    }

    public Entry find(String id) {
        return lookUp(id).orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "there is no city '" + id + "'"));
    }

    public Entry findReady(String id) {
        Entry entry = find(id);
        CityStatus status = entry.status();
        if (status.ready()) {
            return entry;
        }
        throw status.ended()
                ? new Refusal(HttpStatus.CONFLICT, "the city failed: " + status.error())
                : new Refusal(HttpStatus.CONFLICT, "the city is not ready yet").retryAfter(1);
    }

    public City open(Entry entry) {
        try {
            return opened.get(entry);
        } catch (InputException e) {
            if (entries.get(entry.id()) != entry) {
                throw new Refusal(HttpStatus.NOT_FOUND, "the city has just been deleted");
            }
            throw e;
        }
    }

    /** Cancels its job, if that has not ended. */
    public synchronized void delete(String id) throws IOException {
        Entry entry = find(id);
        if (!entry.status().deletable()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "the service was started with this city, so it cannot be deleted");
        }
        jobs.cancel(entry, "the city was deleted");
        entries.remove(id);
        opened.invalidate(entry);
        data.remove(folder.resolve(id));
    }

    Jobs jobs() {
        return jobs;
    }

    public int unfinishedJobs() {
        return jobs.count();
    }

    @Override
    public void close() {
        jobs.close();
    }
}
