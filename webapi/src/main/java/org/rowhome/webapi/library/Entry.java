package org.rowhome.webapi.library;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One city of the library, made or in the making, and those who watch it. */
public final class Entry {
    private final String id;
    private final String name;
    private final Path cityFile;
    private final boolean deletable;
    private final List<Consumer<CityStatus>> watchers = new CopyOnWriteArrayList<>();
    private final CompletableFuture<CityStatus> ended = new CompletableFuture<>();
    private Stage stage;
    private @Nullable String error;

    Entry(String id, String name, Path cityFile, boolean deletable, Stage stage) {
        this.id = id;
        this.name = name;
        this.cityFile = cityFile;
        this.deletable = deletable;
        this.stage = Stage.QUEUED;
        reach(stage);
    }

    public String id() {
        return id;
    }

    /** It exists once the city is ready. */
    public Path cityFile() {
        return cityFile;
    }

    public synchronized CityStatus status() {
        return new CityStatus(id, name, stage.status(), stage.key(), stage.progress(), error, deletable);
    }

    /** Tells a watcher the status now, and at each change up to the end. */
    public synchronized void watch(Consumer<CityStatus> watcher) {
        watcher.accept(status());
        if (!stage.isEnd()) {
            watchers.add(watcher);
        }
    }

    /** The status that the job ends with. */
    public CompletableFuture<CityStatus> ended() {
        return ended.copy();
    }

    public void unwatch(Consumer<CityStatus> watcher) {
        watchers.remove(watcher);
    }

    synchronized Stage stage() {
        return stage;
    }

    /** An entry that has ended stays as it is. */
    synchronized void reach(Stage next) {
        if (stage.isEnd()) {
            return;
        }
        stage = next;
        CityStatus status = status();
        watchers.forEach(watcher -> watcher.accept(status));
        if (next.isEnd()) {
            watchers.clear();
            ended.complete(status);
        }
    }

    synchronized void fail(String reason) {
        if (!stage.isEnd()) {
            error = reason;
            reach(Stage.FAILED);
        }
    }
}
