package org.rowhome.webapi.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Generates stored orders. One job already uses every core, so they run in turn; but fetches queue apart, since a busy
 * map server can hold one up for minutes.
 */
final class Jobs implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);
    /** A job that takes the process down with it must not do so at every start. */
    private static final int MAX_STARTS = 3;

    private static final String STOPPING = "the service is stopping; it resumes this job when it starts again";

    private final DataFolder data;
    private final Generator generator;
    private final Map<Entry, Future<?>> unfinished = new HashMap<>();
    private final ThreadPoolExecutor uploads = oneThread("generate-upload");
    private final ThreadPoolExecutor fetches = oneThread("generate-fetched");

    Jobs(DataFolder data, Generator generator) {
        this.data = data;
        this.generator = generator;
    }

    private static ThreadPoolExecutor oneThread(String name) {
        return new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name(name).daemon().factory());
    }

    synchronized int count() {
        return unfinished.size();
    }

    synchronized void add(Entry entry, CityFolder folder) throws IOException {
        ThreadPoolExecutor thread = folder.extracts().isEmpty() ? fetches : uploads;
        if (thread.isShutdown()) {
            // An upload that was under way when the service was told to stop.
            entry.fail(STOPPING);
        } else {
            unfinished.put(entry, thread.submit(() -> run(entry, folder)));
        }
    }

    /** Once this returns, the job changes nothing in its folder. */
    synchronized void cancel(Entry entry, String reason) {
        Future<?> job = unfinished.remove(entry);
        if (job != null) {
            job.cancel(true);
            uploads.purge();
            fetches.purge();
            entry.fail(reason);
        }
    }

    private void run(Entry entry, CityFolder folder) {
        Path work = null;
        try {
            if (start(entry, folder) > MAX_STARTS) {
                throw new InputException("the service stopped " + MAX_STARTS + " times while generating this city");
            }
            work = data.newScratchFolder();
            Path made = generator.generate(folder.order(), folder.extracts(), work, stage -> advance(entry, stage));
            succeed(entry, folder, made);
        } catch (IOException | InputException | OptionException e) {
            fail(entry, folder, data.withoutPaths(e.getMessage()));
        } catch (CancellationException e) {
            LOG.debug("Cancelled {}", entry.id());
        } catch (OutOfMemoryError e) {
            fail(entry, folder, "the city is too large for the service's memory; choose a smaller bbox");
        } catch (RuntimeException | StackOverflowError e) {
            LOG.error("Could not generate {}", entry.id(), e);
            fail(entry, folder, "the generator failed; the service's log has the cause");
        } finally {
            if (work != null) {
                data.discard(work);
            }
        }
    }

    private synchronized long start(Entry entry, CityFolder folder) throws IOException {
        advance(entry, Stage.QUEUED);
        return folder.countStart();
    }

    private synchronized void advance(Entry entry, Stage stage) {
        if (!unfinished.containsKey(entry)) {
            throw new CancellationException();
        }
        if (stage != entry.stage()) {
            entry.reach(stage);
        }
    }

    private synchronized void succeed(Entry entry, CityFolder folder, Path made) throws IOException {
        if (unfinished.containsKey(entry)) {
            Files.move(made, folder.cityFile(), StandardCopyOption.ATOMIC_MOVE);
            unfinished.remove(entry);
            data.discard(folder.extractFolder());
            entry.reach(Stage.READY);
        }
    }

    private synchronized void fail(Entry entry, CityFolder folder, String reason) {
        if (unfinished.remove(entry) == null) {
            return;
        }
        try {
            folder.writeFailure(reason);
            data.discard(folder.extractFolder());
        } catch (InputException e) {
            LOG.warn("Could not record the failure of {}, so the next start will try it again", entry.id(), e);
        }
        entry.fail(reason);
    }

    /** Unfinished jobs stay on the disk, for the next start. */
    @Override
    public synchronized void close() {
        List.copyOf(unfinished.keySet()).forEach(entry -> cancel(entry, STOPPING));
        uploads.shutdown();
        fetches.shutdown();
    }
}
