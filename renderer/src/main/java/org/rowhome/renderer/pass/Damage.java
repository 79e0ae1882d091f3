package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.rowhome.renderer.camera.PixelRect;

/** The tiles of an area of world pixels that may differ from the frame before, and so must be drawn again. */
public final class Damage {
    private static final int COLUMN_PX = Page.WIDTH / Long.SIZE;
    private static final int ROW_PX = 8;

    /** Lines depend on the surfaces next to them, and a room's contact shadows on those this far above. */
    private static final int CONTACT_PX = 3;

    /** More would cost more to set up than the pixels that they spare. */
    private static final int MOST_RECTS = 64;

    private final PixelRect area;

    /** A bit for each tile. */
    private final long[] rows;

    private boolean whole;

    private Damage(PixelRect area, boolean whole) {
        this.area = area;
        this.whole = whole;
        rows = new long[whole ? 0 : (area.height() + ROW_PX - 1) / ROW_PX];
    }

    /** For an area that is no wider than a page. */
    static Damage none(PixelRect area) {
        return new Damage(area, false);
    }

    static Damage whole(PixelRect area) {
        return new Damage(area, true);
    }

    /** Hands on each thing that only one of two frames has. */
    static <T> void forEachChange(Collection<T> before, Collection<T> now, Consumer<T> changed) {
        Object2IntOpenHashMap<T> gained = new Object2IntOpenHashMap<>(now.size());
        now.forEach(each -> gained.addTo(each, 1));
        before.forEach(each -> gained.addTo(each, -1));
        gained.object2IntEntrySet().fastForEach(entry -> {
            if (entry.getIntValue() != 0) {
                changed.accept(entry.getKey());
            }
        });
    }

    void add(PixelRect changed) {
        PixelRect reach = changed.grown(1).union(changed.moved(0, CONTACT_PX));
        if (!whole && reach.overlaps(area)) {
            PixelRect part = reach.intersection(area).from(area);
            for (int row = part.top() / ROW_PX; row * ROW_PX < part.bottom(); row++) {
                rows[row] |= columns(part.left(), part.right() - 1);
            }
        }
    }

    boolean isOutside(PixelRect changed) {
        return !changed.grown(CONTACT_PX).overlaps(area);
    }

    /** A copy that covers some more. */
    public Damage with(Stream<PixelRect> more) {
        Damage wider = new Damage(area, whole);
        if (!whole) {
            System.arraycopy(rows, 0, wider.rows, 0, rows.length);
            more.forEach(wider::add);
            wider.whole = wider.rects().size() > MOST_RECTS;
        }
        return wider;
    }

    void addAll() {
        whole = true;
    }

    boolean isWhole() {
        return whole;
    }

    boolean touches(PixelRect rect) {
        return touches(rect.left(), rect.top(), rect.right() - 1, rect.bottom() - 1);
    }

    /** The last pixels are included. */
    boolean touches(int left, int top, int lastX, int lastY) {
        if (whole) {
            return true;
        }
        int from = Math.max(0, left - area.left());
        int to = Math.min(area.width() - 1, lastX - area.left());
        int end = Math.min(area.height() - 1, lastY - area.top());
        long wanted = from <= to && top < area.bottom() ? columns(from, to) : 0;
        for (int row = Math.max(0, top - area.top()) / ROW_PX; row * ROW_PX <= end; row++) {
            if ((rows[row] & wanted) != 0) {
                return true;
            }
        }
        return false;
    }

    /** They cover the damage, and do not overlap. */
    List<PixelRect> rects() {
        if (whole) {
            return List.of(area);
        }
        List<PixelRect> rects = new ArrayList<>();
        long[] left = rows.clone();
        for (int row = 0; row < left.length; row++) {
            while (left[row] != 0) {
                long run = left[row] & ~(left[row] + Long.lowestOneBit(left[row]));
                int end = row;
                for (; end < left.length && (left[end] & run) == run; end++) {
                    left[end] &= ~run;
                }
                rects.add(area.intersection(new PixelRect(
                        area.left() + Long.numberOfTrailingZeros(run) * COLUMN_PX,
                        area.top() + row * ROW_PX,
                        Long.bitCount(run) * COLUMN_PX,
                        (end - row) * ROW_PX)));
            }
        }
        return List.copyOf(rects);
    }

    /** The same, counted from the area's corner. */
    public List<PixelRect> inTargets() {
        return rects().stream().map(rect -> rect.from(area)).toList();
    }

    private static long columns(int firstX, int lastX) {
        return (-1L << (firstX / COLUMN_PX)) & (-1L >>> (Long.SIZE - 1 - lastX / COLUMN_PX));
    }
}
