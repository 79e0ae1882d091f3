package org.rowhome.cli.batch;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.export.GodotExport;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.cli.export.ExportOptions;
import org.rowhome.cli.export.TileSite;
import org.rowhome.cli.terminal.Progress;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.gl.GlUnavailableException;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import tools.jackson.databind.json.JsonMapper;

/** Runs jobs. The calling thread generates cities, one thread draws, and a pool stages, encodes and writes. */
public final class BatchRun {
    /** Enough work to last while the next city is generated, and few enough cities that wait for it. */
    private static final int MAX_WAITING_PIECES = 64;

    private static final int MAX_WAITING_CITIES = 2;

    private final Path folder;
    private final Shard shard;
    private final Function<Map<String, String>, Consumer<Path>> fetcher;
    private final Ledger ledger;
    private final Semaphore room = new Semaphore(MAX_WAITING_PIECES);
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors() + 1);
    private @Nullable Studio studio;

    /** {@code fetcher} turns a {@code bbox} or a {@code place} into what downloads it to a file. */
    public BatchRun(Path folder, Shard shard, Function<Map<String, String>, Consumer<Path>> fetcher) {
        this.folder = folder;
        this.shard = shard;
        this.fetcher = fetcher;
        ledger = new Ledger(folder, shard);
    }

    /** Runs this shard's part of the jobs, once, and writes the report and the contact sheet. */
    public Report run(List<Job> jobs, PrintWriter messages) {
        ledger.save(folder.resolve(BatchFile.CONTACT_SHEET), ContactSheet.of(jobs));
        List<Job> mine = shard.jobsOf(jobs);
        List<List<CompletableFuture<Outcome>>> started = new ArrayList<>();
        try (Progress progress = new Progress(messages, mine.size())) {
            mine.stream()
                    .collect(Collectors.groupingBy(Job::source, LinkedHashMap::new, Collectors.toList()))
                    .forEach((source, group) -> {
                        if (started.size() >= MAX_WAITING_CITIES) {
                            started.get(started.size() - MAX_WAITING_CITIES).forEach(CompletableFuture::join);
                        }
                        Supplier<List<Path>> files = once(() -> files(source));
                        Supplier<City> city = once(() -> load(files.get(), GenerateOptions.parse(source.options())));
                        started.add(group.stream()
                                .map(job ->
                                        outcome(job, () -> start(job, ledger.recipe(job, files.get()), city), progress))
                                .toList());
                    });
            Report report = Report.of(started.stream()
                    .flatMap(List::stream)
                    .map(CompletableFuture::join)
                    .toList());
            ledger.save(
                    folder.resolve(shard.reportName()),
                    new JsonMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(report));
            ledger.sweep();
            return report;
        } finally {
            pool.shutdownNow();
            if (studio != null) {
                studio.close();
            }
        }
    }

    private CompletableFuture<Outcome> outcome(
            Job job, Supplier<List<CompletableFuture<Void>>> start, Progress progress) {
        return CompletableFuture.supplyAsync(start, Runnable::run)
                .thenCompose(pieces -> CompletableFuture.allOf(pieces.toArray(CompletableFuture<?>[]::new))
                        .thenApply(done -> pieces.isEmpty() ? Outcome.Status.SKIPPED : Outcome.Status.WRITTEN))
                .handle((status, failure) -> {
                    if (failure == null) {
                        progress.step(status.label() + " " + job.output());
                        return Outcome.of(job, status, null);
                    }
                    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
                    boolean forUsers = cause instanceof InputException
                            || cause instanceof OptionException
                            || cause instanceof GlUnavailableException;
                    String error = forUsers ? cause.getMessage() : cause.toString();
                    progress.failure("failed " + job.output() + ": " + error);
                    return Outcome.of(job, Outcome.Status.FAILED, error);
                });
    }

    /** The pieces that have to be made; none if the output is up to date. */
    private List<CompletableFuture<Void>> start(Job job, String recipe, Supplier<City> source) {
        Path output = folder.resolve(job.output());
        ExportOptions export = job.export();
        if (export != null && job.isTiles()) {
            Studio drawing = studio();
            TileSite site = new TileSite(source.get(), export, output);
            site.writePage(ledger::save);
            return shard.columnsOf(site.columns()).stream()
                    .filter(column -> !ledger.isUpToDate(job.output() + column, recipe, site.files(column)))
                    .map(column -> submit(
                            job.output() + column,
                            recipe,
                            site.files(column),
                            () -> site.draw(column, drawing, ledger::save)))
                    .toList();
        }
        List<Path> made =
                List.of(export != null && export.format().isFolder() ? output.resolve(GodotExport.CITY_SCENE) : output);
        if (ledger.isUpToDate(job.output(), recipe, made)) {
            return List.of();
        }
        Runnable work;
        if (export == null) {
            Studio drawing = studio();
            City city = source.get();
            Shot shot = ShotOptions.parse(job.options());
            AtomicFile.Content picture =
                    job.isGif() ? out -> drawing.writeGif(city, shot, out) : out -> drawing.writePng(city, shot, out);
            work = () -> ledger.write(output, picture);
        } else {
            City city = source.get();
            work = export.format().isFolder()
                    ? () -> export.write(city, job.part(), output)
                    : () -> ledger.place(output, staged -> export.write(city, job.part(), staged));
        }
        return List.of(submit(job.output(), recipe, made, work));
    }

    private CompletableFuture<Void> submit(String name, String recipe, List<Path> made, Runnable work) {
        room.acquireUninterruptibly();
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        work.run();
                        ledger.record(name, recipe, made);
                    } finally {
                        room.release();
                    }
                },
                pool);
    }

    /** What is fetched is kept, so that later runs and other shards use the same map. */
    private List<Path> files(Job.Source source) {
        if (source.fetch().isEmpty()) {
            return source.files();
        }
        Path kept = ledger.fileFor(source.fetch().toString(), ".osm");
        if (!Files.exists(kept)) {
            ledger.place(kept, fetcher.apply(source.fetch()));
        }
        return List.of(kept);
    }

    private static City load(List<Path> files, GenerateOptions options) {
        return files.size() == 1 ? Cities.load(files.getFirst(), options) : Cities.generate(files, options);
    }

    /** Started on first use, so that a batch of exports needs no OpenGL. */
    private Studio studio() {
        if (studio == null) {
            studio = new Studio();
        }
        return studio;
    }

    /** Computes on first use, and then gives the same value, or the same failure. */
    private static <T> Supplier<T> once(Supplier<T> work) {
        CompletableFuture<Boolean> asked = new CompletableFuture<>();
        CompletableFuture<T> result = asked.thenApply(_ -> work.get());
        return () -> {
            asked.complete(true);
            return Futures.await(result);
        };
    }
}
