package org.rowhome.webapi.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.webapi.rules.Refusal;
import org.rowhome.webapi.testing.TestLimits;
import org.springframework.util.FileSystemUtils;

class CityLibraryTest {
    @TempDir
    Path folder;

    private DataFolder data;
    private CityLibrary library;

    @BeforeEach
    void start() {
        Path city = folder.resolve("offered.city");
        CityFile.write(TestCities.sample(), city);
        data = new DataFolder(folder.resolve("data"));
        library = new CityLibrary(
                data, TestLimits.SMALL, new Shelf(data, TestLimits.SMALL), TestLimits.OFFLINE, List.of(city));
    }

    @AfterEach
    void stop() {
        library.close();
        data.close();
    }

    private Entry submit(int seed) throws IOException {
        try (Submission extracts = new Submission(data, TestLimits.SMALL.upload());
                InputStream sample = Files.newInputStream(TestFiles.sample())) {
            extracts.add(sample);
            return library.submit(new Order("Seed " + seed, Map.of("seed", "" + seed), null), extracts);
        }
    }

    private static CityStatus end(Entry entry) {
        return entry.ended().orTimeout(2, TimeUnit.MINUTES).join();
    }

    /** What a process that was killed during a job leaves behind. */
    private CityFolder interruptedJob(String id, int starts) throws IOException {
        CityFolder stored = new CityFolder(folder.resolve("data/cities").resolve(id));
        Files.copy(
                TestFiles.sample(),
                Files.createDirectories(stored.extractFolder()).resolve("0000"));
        stored.writeOrder(new Order(id, Map.of(), null));
        for (int i = 0; i < starts; i++) {
            stored.countStart();
        }
        return stored;
    }

    @Test
    void aRestartKeepsCitiesResumesJobsAndGivesUpOnOneThatKeepsKillingIt() throws IOException {
        String ready = end(submit(1)).id();
        stop();
        interruptedJob("once", 1);
        interruptedJob("thrice", 3);
        Path leftOver = Files.writeString(data.scratch().resolve("half-an-upload"), "<osm");
        start();
        assertThat(library.open(library.findReady(ready)).summary().seed()).isEqualTo(1);
        assertThat(end(library.find("once")).status()).isEqualTo("ready");
        assertThat(end(library.find("thrice")).error()).contains("stopped 3 times");
        assertThat(leftOver).doesNotExist();
    }

    @Test
    void theQueueIsBoundedAndDeletingCancels() throws IOException {
        Entry first;
        Entry second;
        // No job can report a stage, and so none can end, while this is held.
        synchronized (library.jobs()) {
            first = submit(1);
            second = submit(2);
            assertThatThrownBy(() -> submit(3))
                    .isInstanceOfSatisfying(
                            Refusal.class,
                            refusal ->
                                    assertThat(refusal.getStatusCode().value()).isEqualTo(429));
            assertThat(submit(2)).isSameAs(second);
            library.delete(first.id());
        }
        assertThat(end(first).error()).contains("deleted");
        assertThat(end(second).ready()).isTrue();
        assertThat(folder.resolve("data/cities").toFile().list()).containsExactly(second.id());
    }

    @Test
    void aJobThatCannotWriteFailsAloneAndMayBeSentAgain() throws IOException {
        Entry earlier = submit(1);
        end(earlier);
        Entry doomed;
        synchronized (library.jobs()) {
            doomed = submit(2);
            FileSystemUtils.deleteRecursively(data.scratch());
        }
        assertThat(end(doomed).error()).isNotBlank().doesNotContain(folder.toString());
        assertThat(library.open(earlier).summary().seed()).isEqualTo(1);
        Files.createDirectories(data.scratch());
        assertThat(end(submit(2)).ready()).isTrue();
    }

    @Test
    void twoServicesCannotShareAFolder() {
        assertThatThrownBy(() -> new DataFolder(folder.resolve("data")))
                .hasMessageContaining("another Rowhome service");
    }
}
