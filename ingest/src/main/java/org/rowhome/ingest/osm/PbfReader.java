package org.rowhome.ingest.osm;

import crosby.binary.Fileformat;
import crosby.binary.Osmformat;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;

/** Reads one PBF file, decoding its blocks in parallel. It remembers what each holds, so a second scan skips most. */
final class PbfReader {
    // The format's own limits.
    private static final int MAX_HEADER_BYTES = 64 << 10;
    private static final int MAX_BLOB_BYTES = 32 << 20;

    private static final int BLOCKS_AHEAD =
            Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

    private static final Set<String> KNOWN_FEATURES = Set.of("OsmSchema-V0.6", "DenseNodes", "LocationsOnWays");

    private static final class UnknownPackingException extends IOException {
        UnknownPackingException() {
            super("its blocks are packed with neither zlib nor LZ4; rewrite it with 'osmium cat'");
        }
    }

    private final List<List<PbfBlock.IdRange>> index = new ArrayList<>();

    void read(InputStream in, Sink sink) throws IOException {
        int indexed = index.size();
        int number = 0;
        Deque<FutureTask<PbfBlock>> pending = new ArrayDeque<>();
        for (byte[] length = in.readNBytes(4); length.length > 0; length = in.readNBytes(4)) {
            if (length.length < 4) {
                throw new EOFException();
            }
            Fileformat.BlobHeader header = Fileformat.BlobHeader.parseFrom(
                    exactly(in, ByteBuffer.wrap(length).getInt(), MAX_HEADER_BYTES));
            if (header.getType().equals("OSMHeader")) {
                readHeader(unpack(exactly(in, header.getDatasize(), MAX_BLOB_BYTES)), sink);
            } else if (!header.getType().equals("OSMData")
                    || (number++ < indexed && !isWanted(index.get(number - 1), sink))) {
                in.skipNBytes(header.getDatasize());
            } else {
                byte[] blob = exactly(in, header.getDatasize(), MAX_BLOB_BYTES);
                int blockNumber = number - 1;
                FutureTask<PbfBlock> task = new FutureTask<>(() -> new PbfBlock(blockNumber, unpack(blob)));
                ForkJoinPool.commonPool().execute(task);
                pending.add(task);
                if (pending.size() > BLOCKS_AHEAD) {
                    deliverFirst(pending, sink);
                }
            }
        }
        while (!pending.isEmpty()) {
            deliverFirst(pending, sink);
        }
    }

    private static boolean isWanted(List<PbfBlock.IdRange> ranges, Sink sink) {
        return ranges.stream().anyMatch(range -> sink.wants(range.type(), range.first(), range.last()));
    }

    private void deliverFirst(Deque<FutureTask<PbfBlock>> pending, Sink sink) throws IOException {
        // This thread decodes too, instead of waiting. Running a task that has been taken does nothing.
        FutureTask<PbfBlock> first = pending.getFirst();
        for (Iterator<FutureTask<PbfBlock>> tasks = pending.iterator(); tasks.hasNext() && !first.isDone(); ) {
            tasks.next().run();
        }
        PbfBlock block;
        try {
            block = pending.removeFirst().get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            if (e.getCause() instanceof UnknownPackingException unknown) {
                throw unknown;
            }
            throw new IOException(
                    "the PBF data is damaged ("
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage() + "); download it again",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
        if (block.number() == index.size()) {
            index.add(block.idRanges());
        }
        block.deliver(sink);
    }

    private static void readHeader(byte[] bytes, Sink sink) throws IOException {
        Osmformat.HeaderBlock header = Osmformat.HeaderBlock.parseFrom(bytes);
        for (String feature : header.getRequiredFeaturesList()) {
            if (!KNOWN_FEATURES.contains(feature)) {
                throw new IOException(
                        feature.equals("HistoricalInformation")
                                ? Refusals.HISTORY_FILE
                                : "it needs the PBF feature " + feature + "; rewrite it with 'osmium cat'");
            }
        }
        Osmformat.HeaderBBox box = header.getBbox();
        sink.bounds(Positions.box(
                box.getLeft() * PbfBlock.NANO,
                box.getBottom() * PbfBlock.NANO,
                box.getRight() * PbfBlock.NANO,
                box.getTop() * PbfBlock.NANO));
    }

    private static byte[] unpack(byte[] bytes) throws IOException {
        Fileformat.Blob blob = Fileformat.Blob.parseFrom(bytes);
        if (blob.hasRaw()) {
            return blob.getRaw().toByteArray();
        }
        if (!blob.hasZlibData() && !blob.hasLz4Data()) {
            throw new UnknownPackingException();
        }
        try (InputStream in = blob.hasZlibData()
                ? zlib(blob)
                : new BlockLZ4CompressorInputStream(blob.getLz4Data().newInput())) {
            return blob.hasRawSize() ? exactly(in, blob.getRawSize(), MAX_BLOB_BYTES) : in.readNBytes(MAX_BLOB_BYTES);
        }
    }

    private static InputStream zlib(Fileformat.Blob blob) {
        return new InflaterInputStream(
                blob.getZlibData().newInput(),
                new Inflater(),
                Math.max(1, blob.getZlibData().size())) {
            @Override
            public void close() {
                inf.end();
            }
        };
    }

    private static byte[] exactly(InputStream in, int length, int max) throws IOException {
        if (length < 0 || length > max) {
            throw new IOException(
                    "a block claims " + Integer.toUnsignedString(length) + " bytes, and the format allows " + max);
        }
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) != length) {
            throw new EOFException("a block ends early");
        }
        return bytes;
    }
}
