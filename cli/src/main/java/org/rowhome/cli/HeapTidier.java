package org.rowhome.cli;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Keeps memory in step with what is held. Left alone, a collector grows its old generation up to the heap's limit, most of
 * the machine's memory, before it clears any garbage out of it. Under any other collector than its own it does nothing.
 */
final class HeapTidier {
    private static final int HELD_PER_ROOM = 3;

    /** Short commands end before this, and so never load the management classes. */
    private static final Duration FIRST_LOOK = Duration.ofSeconds(3);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

    private final String oldGeneration;
    private final long leastRoomBytes;
    private long heldBytes;

    private HeapTidier(String oldGeneration, long leastRoomBytes) {
        this.oldGeneration = oldGeneration;
        this.leastRoomBytes = leastRoomBytes;
    }

    static HeapTidier forCommands() {
        return new HeapTidier("PS Old Gen", 128L << 20);
    }

    /** With {@code walk.args} a collection stops no frame, though it takes a core from them. */
    static HeapTidier forWalks() {
        return new HeapTidier("G1 Old Gen", 40L << 20);
    }

    void start() {
        Thread.ofPlatform().name("heap-tidier").daemon().start(() -> {
            LockSupport.parkNanos(FIRST_LOOK.toNanos());
            while (pools().findAny().isPresent()) {
                look();
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        });
    }

    void look() {
        long oldBytes = oldBytes();
        // G1 frees what it has found only over its next few pauses.
        heldBytes = Math.min(heldBytes, oldBytes);
        if (oldBytes > heldBytes + Math.max(leastRoomBytes, heldBytes / HELD_PER_ROOM)) {
            System.gc();
            heldBytes = oldBytes();
        }
    }

    long oldBytes() {
        return pools().map(MemoryPoolMXBean::getUsage)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }

    private Stream<MemoryPoolMXBean> pools() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals(oldGeneration));
    }
}
