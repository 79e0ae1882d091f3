package org.rowhome.webapi.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.util.unit.DataSize;

/** The extracts of one request, as they arrive in the scratch folder. Closing it deletes what was not accepted. */
public final class Submission implements AutoCloseable {
    private final DataFolder data;
    private final DataSize limit;
    private final CityFolder folder;
    private final List<String> digests = new ArrayList<>();
    private long bytes;

    public Submission(DataFolder data, DataSize limit) throws IOException {
        this.data = data;
        this.limit = limit;
        folder = new CityFolder(data.newScratchFolder());
        Files.createDirectory(folder.extractFolder());
    }

    /** An empty stream adds nothing. */
    public void add(InputStream extract) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(extract)
                .setMaxCount(limit.toBytes() - bytes + 1)
                .get();
        Path file = folder.extractFolder().resolve(String.format(Locale.ROOT, "%04d", digests.size()));
        long size = Files.copy(new DigestInputStream(bounded, digest), file);
        bytes += size;
        if (bytes > limit.toBytes()) {
            throw Refusal.tooLarge("an upload", limit);
        }
        if (size == 0) {
            Files.delete(file);
        } else {
            digests.add(HexFormat.of().formatHex(digest.digest()));
        }
    }

    public boolean isEmpty() {
        return digests.isEmpty();
    }

    List<String> digests() {
        return digests;
    }

    CityFolder folder() {
        return folder;
    }

    @Override
    public void close() {
        data.discard(folder.path());
    }
}
