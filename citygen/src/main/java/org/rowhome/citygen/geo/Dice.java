package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;

/** Randomness as a hash of the seed and a stable id: a question always gets the same answer, on any thread. */
public record Dice(long state) {
    public static Dice of(long seed, long id) {
        return new Dice(seed).on(id);
    }

    /** An independent throw for a numbered question. */
    public Dice on(long question) {
        return new Dice(HashCommon.murmurHash3(state * 0x9E3779B97F4A7C15L + question + 0x632BE59BD9B4E019L));
    }

    /** An independent throw for a named question. */
    public Dice on(String question) {
        return on(question.hashCode());
    }

    /** From 0 up to, but not including, 1. */
    public double unit() {
        return (state >>> 11) * 0x1p-53;
    }

    public int below(int bound) {
        return (int) (unit() * bound);
    }

    /** Both ends are included. */
    public int between(int low, int high) {
        return low + below(high - low + 1);
    }

    public boolean chance(double probability) {
        return unit() < probability;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** An id small enough to survive as a JSON number. */
    public long id() {
        return state >>> 12;
    }
}
