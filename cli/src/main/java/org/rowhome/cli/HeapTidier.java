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

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

    private final String oldGeneration;
    private final long leastRoomBytes;
    private final Duration firstLook;
    private long heldBytes;

    private HeapTidier(String oldGeneration, long leastRoomBytes, Duration firstLook) {
        this.oldGeneration = oldGeneration;
        this.leastRoomBytes = leastRoomBytes;
        this.firstLook = firstLook;
    }

    /**
     * For the collector in a command's flags. By the first look a short command has ended, and a walk has compiled its code:
     * loading the management classes or collecting takes a core from its frames.
     */
    static HeapTidier of(String command) {
        return command.equals("walk")
                ? new HeapTidier("G1 Old Gen", 40L << 20, Duration.ofSeconds(15))
                : new HeapTidier("PS Old Gen", 128L << 20, Duration.ofSeconds(3));
    }

    void start() {
        Thread.ofPlatform().name("heap-tidier").daemon().start(() -> {
            LockSupport.parkNanos(firstLook.toNanos());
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
