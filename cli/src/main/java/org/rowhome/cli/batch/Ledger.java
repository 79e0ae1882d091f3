package org.rowhome.cli.batch;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.file.Folders;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.error.InputException;

/**
 * Remembers what each output was made from, and what it then held. Each has a file of its own, so that shards share a
 * folder without locks, and a note that is cut short only causes its output to be made again. Thread-safe.
 */
final class Ledger {
    private final Path folder;
    private final Path staging;
    private final Map<Path, String> inputs = new ConcurrentHashMap<>();

    /** Rowhome's own jars, so that another version or build makes everything again. */
    private final String program =
            contents(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .filter(jar -> jar.matches(".*rowhome-(ingest|citygen|sim|renderer|cli)-[^/]*\\.jar"))
                    .sorted()
                    .map(Path::of)
                    .toList());

    Ledger(Path batchFolder, Shard shard) {
        folder = batchFolder.resolve(".rowhome");
        staging = folder.resolve("staging-" + shard.number() + "-of-" + shard.count());
    }

    /** Removes the files that this shard left half written, in this run or in one that was killed. */
    void sweep() {
        Folders.remove(staging);
    }

    /** Changes whenever anything changes that the job's output depends on. */
    String recipe(Job job, List<Path> files) {
        List<String> parts = new ArrayList<>(List.of(program));
        files.forEach(file -> parts.add(input(file)));
        Stream.of(job.source().options(), job.options())
                .forEach(options -> options.forEach((name, value) -> parts.add(name + "="
                        + (name.equals(BatchFile.STYLE) && !Styles.BUILT_IN.contains(value)
                                ? input(Path.of(value))
                                : value))));
        return DigestUtils.sha256Hex(String.join("\n", parts));
    }

    boolean isUpToDate(String name, String recipe, List<Path> outputs) {
        Path note = fileFor(name, ".made");
        try {
            return Files.exists(note)
                    && Files.readString(note, StandardCharsets.ISO_8859_1).equals(recipe + contents(outputs));
        } catch (IOException e) {
            throw InputException.cannot("read", note, e);
        }
    }

    void record(String name, String recipe, List<Path> outputs) {
        Path note = fileFor(name, ".made");
        Folders.makeFor(note);
        try {
            Files.writeString(note, recipe + contents(outputs));
        } catch (IOException e) {
            throw InputException.cannot("write", note, e);
        }
    }

    /** Has a file written here and then moves it into place, so that a killed run leaves no scraps among the outputs. */
    void place(Path output, Consumer<Path> write) {
        Path staged = staging.resolve(UUID.randomUUID().toString());
        Folders.makeFor(staged);
        write.accept(staged);
        Folders.move(staged, output);
    }

    void save(Path output, byte[] content) {
        write(output, out -> out.write(content));
    }

    /** It does not wait for the disk: a file that a power cut damages no longer matches its note. */
    void write(Path output, AtomicFile.Content content) {
        place(output, staged -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(staged))) {
                content.writeTo(out);
            } catch (IOException e) {
                throw InputException.cannot("write", output, e);
            }
        });
    }

    Path fileFor(String name, String ending) {
        return folder.resolve(DigestUtils.sha256Hex(name) + ending);
    }

    private String input(Path file) {
        return inputs.computeIfAbsent(file, _ -> contents(List.of(file)));
    }

    private static String contents(List<Path> files) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (Path file : files) {
            if (Files.isRegularFile(file)) {
                try {
                    DigestUtils.updateDigest(digest, file);
                } catch (IOException e) {
                    throw InputException.cannot("read", file, e);
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
