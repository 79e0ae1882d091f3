package org.rowhome.citygen.model.building;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Style;

/** A column of a portico, or a post under a free-standing roof: what bodies bump into besides a building's walls. */
public record Post(Spot at, double radiusTexels) {
    static final int COLUMN_RADIUS_TEXELS = 7;
    /** From the corner of a roof to the middle of its post, along each wall. */
    static final double INSET_TEXELS = 4.5;

    static final double RADIUS_TEXELS = 1.5;

    private static final int HIGHEST_CANOPY_PX = 130;

    /** {@code dice} is the building's own. */
    public static List<Post> of(Building building, Style style, Dice dice) {
        if (building.standsOnGround()
                && !style.buildingType(building.type()).features().containsKey(Feature.PORTICO)) {
            return List.of();
        }
        List<Post> posts = new ArrayList<>();
        for (WallPlan wall : WallPlan.all(building, Finishes.pick(building, style, dice))) {
            if (standsAtStartOf(wall)) {
                posts.add(new Post(wall.edge().at(INSET_TEXELS, -INSET_TEXELS), RADIUS_TEXELS));
            }
            for (Outcrop outcrop : Outcrops.on(wall)) {
                for (int along : columns(wall, outcrop)) {
                    posts.add(new Post(
                            wall.edge().at(along, outcrop.outTexels() - COLUMN_RADIUS_TEXELS), COLUMN_RADIUS_TEXELS));
                }
            }
        }
        return List.copyOf(posts);
    }

    /** A roof that leans on no neighbour stands on a post at each corner. */
    static boolean standsAtStartOf(WallPlan wall) {
        int base = wall.building().elevation().basePx();
        return base > 0
                && base <= HIGHEST_CANOPY_PX
                && wall.building().abutments().isEmpty()
                && wall.length() > 24;
    }

    /** How far along the wall each column is, if the outcrop is a portico. */
    static List<Integer> columns(WallPlan wall, Outcrop outcrop) {
        List<Integer> columns = new ArrayList<>();
        int step = wall.bays().width();
        for (int off = step / 2;
                outcrop.kind() == Outcrop.Kind.PORTICO && off < outcrop.widthTexels() / 2 - 4;
                off += step) {
            columns.add(outcrop.centreTexels() - off);
            columns.add(outcrop.centreTexels() + off);
        }
        return columns;
    }
}
