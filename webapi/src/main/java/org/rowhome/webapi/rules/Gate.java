package org.rowhome.webapi.rules;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets a number of callers in at once, and refuses the rest without making them wait. */
public final class Gate {
    private final String what;
    private final int capacity;
    private final int retryAfterSeconds;
    private final Semaphore places;

    public Gate(String what, int capacity, int retryAfterSeconds) {
        this.what = what;
        this.capacity = capacity;
        this.retryAfterSeconds = retryAfterSeconds;
        places = new Semaphore(capacity);
    }

    public <T> T pass(Supplier<T> work) {
        enter();
        try {
            return work.get();
        } finally {
            leave();
        }
    }

    public void enter() {
        if (!places.tryAcquire()) {
            throw Refusal.busy("the limit of " + capacity + " " + what + " at once is reached", retryAfterSeconds);
        }
    }

    public void leave() {
        places.release();
    }

    public int inside() {
        return capacity - places.availablePermits();
    }
}
