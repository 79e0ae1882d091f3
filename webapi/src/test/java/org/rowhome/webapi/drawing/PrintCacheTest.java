package org.rowhome.webapi.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rowhome.webapi.rules.Refusal;
import org.rowhome.webapi.testing.TestLimits;

class PrintCacheTest {
    private final PrintCache cache = new PrintCache(TestLimits.SMALL.cache());
    private final AtomicInteger drawn = new AtomicInteger();

    private static PrintCache.Key key(int number) {
        return new PrintCache.Key("city", "preview.png?pan=" + number + ",0");
    }

    @Test
    void callersWhoComeDuringADrawingShareIt() throws InterruptedException {
        List<PrintCache.Print> prints = new CopyOnWriteArrayList<>();
        CompletableFuture<byte[]> slow = new CompletableFuture<>();
        List<Thread> callers = Stream.generate(() -> new Thread(() -> prints.add(cache.once(key(0), () -> {
                    drawn.incrementAndGet();
                    return slow.join();
                }))))
                .limit(8)
                .toList();
        callers.forEach(Thread::start);
        while (!callers.stream().allMatch(caller -> caller.getState() == Thread.State.WAITING)) {
            Thread.sleep(5);
        }
        slow.complete(new byte[] {1});
        for (Thread caller : callers) {
            caller.join();
        }
        assertThat(drawn).hasValue(1);
        assertThat(prints).hasSize(8).containsOnly(prints.get(0));
    }

    @Test
    void theCacheKeepsNoMoreThanItsBytes() {
        int fitting = 10;
        for (int i = 0; i < 200; i++) {
            cache.once(key(i % 100), () -> {
                drawn.incrementAndGet();
                return new byte[(int) TestLimits.SMALL.cache().toBytes() / fitting];
            });
        }
        assertThat(drawn.get()).isGreaterThanOrEqualTo(200 - fitting);
    }

    @Test
    void aFailureIsNotKept() {
        assertThatThrownBy(() -> cache.once(key(0), () -> {
                    throw Refusal.busy("full", 1);
                }))
                .isInstanceOf(Refusal.class);
        assertThat(cache.once(key(0), () -> new byte[] {7}).bytes()).containsExactly(7);
    }
}
