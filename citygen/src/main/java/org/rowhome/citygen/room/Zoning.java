package org.rowhome.citygen.room;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.ingest.feature.ShopKind;

/** Says what each room of a building is for. A shop takes the floor behind its own front, and no more. */
record Zoning(Building building, Tenancy tenancy, Axes axes, Rect aisle, Dice dice) {
    private static final int HOUSE_WIDTH = 130;
    private static final int SHOP_DEPTH = 180;
    private static final int SHOP_HALF_WIDTH = 56;
    private static final int BACK_ROOM_DEPTH = 60;
    private static final List<Purpose> UPSTAIRS =
            List.of(Purpose.BEDROOM, Purpose.STUDY, Purpose.BEDROOM, Purpose.BATHROOM);
    private static final List<Purpose> FLAT = List.of(
            Purpose.PARLOUR,
            Purpose.KITCHEN,
            Purpose.BEDROOM,
            Purpose.DINING,
            Purpose.STUDY,
            Purpose.BEDROOM,
            Purpose.BATHROOM);
    private static final List<Purpose> OFFICES =
            List.of(Purpose.OFFICE, Purpose.OFFICE, Purpose.OFFICE, Purpose.STUDY, Purpose.DINING);

    Purpose purpose(int storey, int index, List<Rect> areas) {
        Rect area = areas.get(index);
        boolean last = index == areas.size() - 1 && index > 0;
        Optional<Purpose> trade = storey == 0 ? trade(area, last && index > 1) : Optional.empty();
        if (trade.isPresent()) {
            return trade.get();
        }
        if (tenancy.hall() && building.shops().isEmpty()) {
            return Purpose.HALL;
        }
        if (areas.size() > 6
                || areas.stream().mapToInt(Rect::u1).max().orElse(0)
                                - areas.stream().mapToInt(Rect::u0).min().orElse(0)
                        > HOUSE_WIDTH) {
            if (area.overlaps(new Rect(aisle.u0(), 0, aisle.u1(), 100))) {
                return storey == 0 ? Purpose.LOBBY : Purpose.PARLOUR;
            }
            return areas.size() > 24 && dice.on("offices").chance(0.6)
                    ? dice.on(index).pick(OFFICES)
                    : FLAT.get((index + storey) % FLAT.size());
        }
        if (storey > 0) {
            return last && index > 1 ? Purpose.BATHROOM : UPSTAIRS.get(index % UPSTAIRS.size());
        }
        return index == 0
                ? Purpose.PARLOUR
                : last ? Purpose.KITCHEN : index == 1 ? Purpose.DINING : FLAT.get((index + 2) % FLAT.size());
    }

    /** The shop that is being visited comes first, and then its neighbours. */
    private Optional<Purpose> trade(Rect area, boolean rearmost) {
        Shop own = tenancy.shop();
        if (own != null) {
            int half = building.shops().size() == 1 ? 2 * SHOP_HALF_WIDTH : SHOP_HALF_WIDTH / 2;
            if (area.overlaps(
                    new Rect(aisle.middleU() - half, 0, aisle.middleU() + half, SHOP_DEPTH + BACK_ROOM_DEPTH))) {
                boolean cooks = own.kind() == ShopKind.RESTAURANT || own.kind() == ShopKind.CAFE;
                return Optional.of(
                        area.v0() < SHOP_DEPTH && !rearmost
                                ? Purpose.of(own.kind())
                                : cooks ? Purpose.KITCHEN : Purpose.STORE);
            }
        } else if (area.overlaps(aisle)) {
            return Optional.empty();
        }
        List<Edge> walls = building.footprint().edges();
        return building.shops().stream()
                .filter(shop -> IntStream.of(SHOP_DEPTH / 5, SHOP_DEPTH * 2 / 3)
                        .mapToObj(in -> walls.get(shop.wall()).at((shop.fromTexels() + shop.toTexels()) / 2.0, -in))
                        .anyMatch(at -> area.contains(axes.u(at.x(), at.z()), axes.v(at.x(), at.z()))))
                .findFirst()
                .map(shop -> Purpose.of(shop.kind()));
    }
}
