package org.rowhome.citygen.file;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.rowhome.ingest.Parallel;

/** Writes a ZIP whose entries are made and compressed on all cores. The same entries give the same bytes. */
final class ParallelZip {
    private static final int ENTRIES_AT_ONCE = 256;
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    record Entry(String name, Supplier<byte[]> content) {}

    private record Packed(ZipArchiveEntry header, InputStream deflated) {}

    private ParallelZip() {}

    static void write(List<Entry> entries, OutputStream out) throws IOException {
        ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out);
        for (int first = 0; first < entries.size(); first += ENTRIES_AT_ONCE) {
            for (Packed packed : Parallel.map(
                    entries.subList(first, Math.min(entries.size(), first + ENTRIES_AT_ONCE)), ParallelZip::pack)) {
                zip.addRawArchiveEntry(packed.header(), packed.deflated());
            }
        }
        zip.finish();
    }

    private static Packed pack(Entry entry) {
        byte[] content = entry.content().get();
        ByteArrayOutputStream deflated = new ByteArrayOutputStream(content.length / 3);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try (OutputStream out = new DeflaterOutputStream(deflated, deflater, 8192)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipArchiveEntry header = new ZipArchiveEntry(entry.name());
        // A ZIP holds local time, so the same wall-clock time gives the same bytes in every zone.
        header.setTime(FIXED_TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        header.setMethod(ZipEntry.DEFLATED);
        header.setCrc(checksum.getValue());
        header.setSize(content.length);
        header.setCompressedSize(deflated.size());
        return new Packed(header, new ByteArrayInputStream(deflated.toByteArray()));
    }
}
