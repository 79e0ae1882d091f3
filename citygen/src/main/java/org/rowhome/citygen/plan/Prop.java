package org.rowhome.citygen.plan;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;

/**
 * Something small that stands at one spot.
 *
 * @param heightPx of its top above the sidewalk; a lamp's light hangs just below that
 * @param facingDegrees where its front looks: 0 is east, and 90 south
 * @param label a tree's species in the style, what a sign or a subway entrance says, what hangs on a lamp, or a {@link Grove}'s trees
 * @param paved whether it is a tree that stands in paving, and so needs a pit
 */
public record Prop(
        long id,
        Kind kind,
        Spot at,
        int heightPx,
        int facingDegrees,
        @Nullable String label,

        boolean paved) implements Thing {
    /** The most lettering that a sign has room for. */
    public static final int WIDEST_LABEL_PX = 72;

    /** The labels of a lamp with hanging baskets, and of one with a banner. */
    public static final String BASKETS = "baskets";

    public static final String BANNER = "banner";

    /** What it is: its solid radius, how far its solid part runs lengthwise, how far its mesh reaches, and its height. */
    public enum Kind {
        TREE(4, 0, 0, 140),
        GROVE(0, 0, 620, 230),
        SHRUB(7, 0, 24, 16),
        LAMP(2, 0, 18, 84),
        SIGNAL(2, 0, 8, 74),
        STOP_SIGN(1, 0, 10, 54),
        STREET_SIGN(1, 0, 48, 70),
        PARKING_SIGN(1, 0, 6, 50),
        HYDRANT(3, 0, 8, 15),
        BIN(5, 0, 8, 16),
        BENCH(5, 10, 18, 18),
        BOLLARD(2, 0, 4, 17),
        PLANTER(6, 0, 12, 20),
        POST_BOX(5, 0, 8, 22),
        NEWS_BOX(4, 4, 12, 18),
        BIKE_RACK(3, 10, 18, 15),
        BUS_SHELTER(8, 19, 36, 50),
        SUBWAY_ENTRANCE(12, 11, 56, 60),
        FOUNTAIN(32, 0, 40, 52),
        MONUMENT(12, 0, 20, 66),
        PARKING_METER(1, 0, 6, 26),
        POSTER_COLUMN(8, 0, 14, 62),
        FOOD_CART(9, 10, 28, 54),
        CAFE_TABLE(5, 10, 18, 16),
        PARASOL_TABLE(5, 10, 20, 48),
        SANDWICH_BOARD(4, 0, 8, 14),
        PRODUCE_STAND(6, 8, 20, 18),
        PICNIC_TABLE(11, 4, 20, 14),
        FLOWER_BED(15, 0, 26, 14),
        BARBECUE(5, 0, 8, 21),
        WASHING_LINE(2, 20, 24, 32),
        WHEELIE_BINS(4, 5, 12, 17);

        private final int solidTexels;
        private final int lengthTexels;
        private final int reachTexels;
        private final int usualHeightPx;

        Kind(int solidTexels, int lengthTexels, int reachTexels, int usualHeightPx) {
            this.solidTexels = solidTexels;
            this.lengthTexels = lengthTexels;
            this.reachTexels = reachTexels;
            this.usualHeightPx = usualHeightPx;
        }

        /** The distance from its {@link Prop#axis} within which nobody can walk. */
        public int solidTexels() {
            return solidTexels;
        }

        /** How far its axis runs to each side of its spot. */
        public int lengthTexels() {
            return lengthTexels;
        }

        public int usualHeightPx() {
            return usualHeightPx;
        }
    }

    private static final int HEADROOM_PX = 32;

    /** The id of any prop but a grove and its trees. */
    public static long idOf(Kind kind, Spot at) {
        return Dice.of(at.x(), at.z()).on(kind.name()).id();
    }

    /** The middle line of its solid part; for most kinds, both ends are its spot. */
    public Edge axis() {
        if (kind.lengthTexels == 0) {
            return new Edge(at, at);
        }
        double radians = Math.toRadians(facingDegrees + (kind == Kind.SUBWAY_ENTRANCE ? 0 : 90));
        double x = StrictMath.cos(radians) * kind.lengthTexels;
        double z = StrictMath.sin(radians) * kind.lengthTexels;
        return new Edge(Spot.nearest(at.x() - x, at.z() - z), Spot.nearest(at.x() + x, at.z() + z));
    }

    @Override
    public Box bounds() {
        int reach = kind == Kind.TREE ? heightPx * 5 / 8 + HEADROOM_PX : kind.reachTexels;
        int crown = kind == Kind.TREE || kind == Kind.GROVE ? heightPx / 4 : 0;
        return new Box(
                        at.x(),
                        kind == Kind.TREE ? -HEADROOM_PX / 2 : 0,
                        at.z(),
                        at.x(),
                        heightPx + crown + HEADROOM_PX,
                        at.z())
                .widened(reach);
    }
}
