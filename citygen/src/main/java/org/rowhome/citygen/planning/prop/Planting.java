package org.rowhome.citygen.planning.prop;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Strip;

/** Fills parks and gardens. */
record Planting(Site site, PropMaker maker) {
    /** Trees grow larger in the open than by a curb. */
    static final double PARK_SIZE = 1.3;

    private static final int PARK_SPACING_TEXELS = Grid.texels(11);
    private static final int SHRUB_SPACING_TEXELS = 30;
    private static final int SEAT_SPACING_TEXELS = Grid.texels(9);

    /** Above this, a lawn's trees are stored as groves. */
    private static final double LARGE_SQUARE_TEXELS = Grid.texels(200) * Grid.texels(200);

    private static final int MAX_SHRUBS = 60;
    private static final int PLANTS_ROUND_HOUSE = 6;
    private static final List<Prop.Kind> ON_LAWNS =
            List.of(Prop.Kind.FLOWER_BED, Prop.Kind.FLOWER_BED, Prop.Kind.PICNIC_TABLE);
    private static final List<Prop.Kind> ON_PLAZAS = List.of(
            Prop.Kind.PLANTER,
            Prop.Kind.PLANTER,
            Prop.Kind.BENCH,
            Prop.Kind.BENCH,
            Prop.Kind.BENCH,
            Prop.Kind.LAMP,
            Prop.Kind.LAMP,
            Prop.Kind.FLOWER_BED,
            Prop.Kind.PARASOL_TABLE,
            Prop.Kind.PARASOL_TABLE,
            Prop.Kind.FOOD_CART,
            Prop.Kind.POSTER_COLUMN);
    private static final List<Prop.Kind> IN_YARDS = List.of(
            Prop.Kind.WASHING_LINE,
            Prop.Kind.WASHING_LINE,
            Prop.Kind.BARBECUE,
            Prop.Kind.WHEELIE_BINS,
            Prop.Kind.CAFE_TABLE,
            Prop.Kind.PARASOL_TABLE);

    static boolean isPath(Strip strip) {
        return strip.kind() == Strip.Kind.PATH || strip.kind() == Strip.Kind.GRAVEL_PATH;
    }

    void plant() {
        site.block().strips().stream().filter(Planting::isPath).forEach(this::alongPath);
        Map<Cover.Kind, Envelope> wooded = new EnumMap<>(Cover.Kind.class);
        for (Cover cover : site.block().covers()) {
            Envelope area = cover.shape().envelope();
            boolean large = area.getArea() > LARGE_SQUARE_TEXELS;
            switch (cover.kind()) {
                case WOOD, MEADOW ->
                    wooded.computeIfAbsent(cover.kind(), _ -> new Envelope()).expandToInclude(area);
                case LAWN, CEMETERY -> {
                    if (large) {
                        wooded.computeIfAbsent(cover.kind(), _ -> new Envelope())
                                .expandToInclude(area);
                    } else {
                        scatter(
                                cover,
                                PARK_SPACING_TEXELS,
                                0.6,
                                at -> site.place(maker.tree(at, false, PARK_SIZE), 44));
                        scatter(cover, PARK_SPACING_TEXELS - 30, 0.25, this::shrub);
                        scatter(
                                cover,
                                PARK_SPACING_TEXELS + 20,
                                0.25,
                                at -> furnish(
                                        at,
                                        cover.kind() == Cover.Kind.LAWN ? ON_LAWNS : List.of(Prop.Kind.FLOWER_BED),
                                        50));
                    }
                }
                case GARDEN, PATIO -> garden(cover, area);
                case BED ->
                    scatter(
                            cover,
                            Math.max(SHRUB_SPACING_TEXELS, (int) Math.sqrt(area.getArea() / MAX_SHRUBS)),
                            0.6,
                            this::shrub);
                case PLAZA -> scatter(cover, PARK_SPACING_TEXELS, large ? 0 : 0.6, at -> furnish(at, ON_PLAZAS, 44));
                default -> {}
            }
        }
        if (wooded.containsKey(Cover.Kind.MEADOW)) {
            site.block().buildings().forEach(this::roundHouse);
        }
        if (!wooded.isEmpty()) {
            new Woods(site, maker).plant(wooded);
        }
    }

    /** A house that stands in open grass has shrubs against its walls and a tree or two nearby. */
    private void roundHouse(Building house) {
        List<Edge> walls = house.footprint().edges();
        Dice dice = maker.dice(walls.getFirst().from());
        for (int i = 0; i < PLANTS_ROUND_HOUSE; i++) {
            Dice own = dice.on(i);
            Edge wall = own.on("wall").pick(walls);
            boolean tree = i < 2;
            Spot at = wall.at(
                    wall.length() * own.on("along").unit(), tree ? own.on("out").between(56, 130) : 14);
            if (!isOn(Cover.Kind.MEADOW, at)) {
                continue;
            }
            if (tree) {
                site.place(maker.tree(at, false, 1), 44);
            } else {
                shrub(at);
            }
        }
    }

    private boolean furnish(Spot at, List<Prop.Kind> kinds, int fromWalls) {
        Dice dice = maker.dice(at);
        return site.place(
                maker.make(dice.on("kind").pick(kinds), at, dice.on("facing").below(4) * 90, null), fromWalls);
    }

    private void shrub(Spot at) {
        site.place(maker.make(Prop.Kind.SHRUB, at, 0, null), 12);
    }

    private void garden(Cover cover, Envelope area) {
        Dice dice = maker.dice(Spot.nearest(area.centre()));
        boolean soft = cover.kind() == Cover.Kind.GARDEN;
        Spot middle = Spot.nearest(area.centre());
        if (dice.on("used").chance(soft ? 0.4 : 0.7) && cover.shape().contains(middle.x(), middle.z())) {
            furnish(middle, IN_YARDS, 17);
        }
        for (int i = 0; i < (soft ? 3 : 1); i++) {
            Spot at = Spot.nearest(
                    area.getMinX()
                            + area.getWidth() * (0.15 + 0.7 * dice.on(i).on("x").unit()),
                    area.getMinY()
                            + area.getHeight()
                                    * (0.15 + 0.7 * dice.on(i).on("z").unit()));
            boolean tree = i == 0 && dice.on("tree").chance(soft ? 0.6 : 0.15);
            if (cover.shape().contains(at.x(), at.z()) && !(tree && site.place(maker.tree(at, false, 0.8), 26))) {
                site.place(maker.make(soft ? Prop.Kind.SHRUB : Prop.Kind.PLANTER, at, 0, null), 10);
            }
        }
    }

    /** Tries one spot in each square of a grid that is fixed to the world. */
    private void scatter(Cover cover, int spacing, double share, Consumer<Spot> plant) {
        Envelope area = cover.shape().envelope();
        for (int x = Math.floorDiv((int) area.getMinX(), spacing) * spacing; x < area.getMaxX(); x += spacing) {
            for (int z = Math.floorDiv((int) area.getMinY(), spacing) * spacing; z < area.getMaxY(); z += spacing) {
                Dice dice = maker.dice(new Spot(x, z)).on(spacing);
                Spot at = new Spot(
                        x + dice.on("x").below(spacing), z + dice.on("z").below(spacing));
                if (dice.chance(share) && cover.shape().contains(at.x(), at.z()) && isOn(cover.kind(), at)) {
                    plant.accept(at);
                }
            }
        }
    }

    private void alongPath(Strip path) {
        Route route = new Route(path.line());
        for (int i = 0; (i + 0.5) * SEAT_SPACING_TEXELS < route.length(); i++) {
            double along = (i + 0.5) * SEAT_SPACING_TEXELS;
            int side = i / 2 % 2 * 2 - 1;
            Prop.Kind kind = i % 3 == 1 ? Prop.Kind.LAMP : i % 6 == 5 ? Prop.Kind.BIN : Prop.Kind.BENCH;
            Spot at = route.at(along, side * (path.widthTexels() / 2.0 + kind.solidTexels() + 3));
            Edge edge = route.edgeAt(along);
            if (isOn(Cover.Kind.LAWN, at)) {
                site.place(maker.make(kind, at, PropMaker.degrees(-side * edge.outX(), -side * edge.outZ()), null), 80);
            }
        }
    }

    private boolean isOn(Cover.Kind kind, Spot at) {
        return site.block().coverAt(at.x(), at.z()).orElse(null) == kind;
    }
}
