package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.StreetStyle;

/** Plants street trees by the curb, where the sidewalk has room. */
record TreePlanner(StreetStyle style, long seed) {
    private static final int FROM_CURB_TEXELS = 14;
    private static final int FROM_WALL_TEXELS = 30;

    List<Prop> along(Shape curb, List<Building> buildings) {
        List<Prop> trees = new ArrayList<>();
        int spacing = Grid.texels(style.treeSpacingMetres());
        for (Edge edge : buildings.isEmpty() ? List.<Edge>of() : curb.edges()) {
            for (int along = spacing; along < edge.length() - spacing / 2.0; along += spacing) {
                Spot at = edge.at(along, -FROM_CURB_TEXELS);
                long id = Dice.of(at.x(), at.z()).on("tree").id();
                Dice dice = Dice.of(seed, id);
                if (dice.on("planted").chance(0.6) && hasRoom(edge.at(along, 0), edge, buildings)) {
                    trees.add(new Prop(id, Prop.Kind.TREE, at, dice.on("height").between(120, 170), 0, null, true));
                }
            }
        }
        return trees;
    }

    private static boolean hasRoom(Spot onCurb, Edge edge, List<Building> buildings) {
        return buildings.stream()
                .allMatch(building ->
                        building.footprint().distanceAlong(onCurb.x(), onCurb.z(), -edge.outX(), -edge.outZ())
                                > FROM_CURB_TEXELS + FROM_WALL_TEXELS);
    }
}
