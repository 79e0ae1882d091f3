package org.rowhome.cli;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps memory in step with what is held. Left alone, the parallel collector grows its old generation up to the heap's
 * limit, most of the machine's memory, before it clears any garbage out of it. Other collectors are not touched.
 */
final class HeapTidier {
    private static final long LEAST_ROOM_BYTES = 128L << 20;
    private static final int HELD_PER_ROOM = 3;

    /** Short commands end before this, and so never load the management classes. */
    private static final Duration FIRST_LOOK = Duration.ofSeconds(3);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

    private long heldBytes;

    static void start() {
        Thread.ofPlatform().name("heap-tidier").daemon().start(() -> {
            LockSupport.parkNanos(FIRST_LOOK.toNanos());
            HeapTidier tidier = new HeapTidier();
            while (true) {
                tidier.look();
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        });
    }

    void look() {
        if (oldBytes() > heldBytes + Math.max(LEAST_ROOM_BYTES, heldBytes / HELD_PER_ROOM)) {
            System.gc();
            heldBytes = oldBytes();
        }
    }

    static long oldBytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("PS Old Gen"))
                .map(MemoryPoolMXBean::getUsage)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }
}
