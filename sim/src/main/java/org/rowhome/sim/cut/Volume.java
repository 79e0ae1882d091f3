package org.rowhome.sim.cut;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;

/**
 * A building, a tree or a stretch of bridge, with the box in which a sight line can meet it.
 *
 * @param owner what is lowered for it: itself, or the grove or bridge of which it is a part, under the same id
 * @param group the buildings of its block, if it is one of them
 */
record Volume(Thing thing, Thing owner, Box box, List<Building> group) {
    static List<Volume> in(City city, Cell cell) {
        List<Volume> all = new ArrayList<>();
        for (Block block : cell.blocks()) {
            for (Building building : block.buildings()) {
                Box box = building.bounds()
                        .cutAt(building.topPx() + building.look().steeplePx());
                all.add(new Volume(building, building, box, block.buildings()));
            }
            for (Prop prop : block.props()) {
                if (prop.kind() == Prop.Kind.TREE) {
                    all.add(new Volume(prop, prop, prop.bounds(), List.of()));
                } else if (prop.kind() == Prop.Kind.GROVE) {
                    Grove.trees(prop, city.style().props(), city.summary().seed())
                            .forEach(tree -> all.add(inGrove(tree, prop)));
                }
            }
        }
        for (Bridge bridge : cell.bridges()) {
            pieces(bridge).forEach(piece -> all.add(new Volume(piece, bridge, piece.bounds(), List.of())));
        }
        return all;
    }

    private static Volume inGrove(Prop tree, Prop grove) {
        Prop underItsId = new Prop(grove.id(), tree.kind(), tree.at(), tree.heightPx(), 0, tree.label(), false);
        return new Volume(underItsId, grove, tree.bounds(), List.of());
    }

    /** One for each straight stretch, since a long bridge's own box is near too much. */
    private static Stream<Bridge> pieces(Bridge bridge) {
        return IntStream.range(1, bridge.centre().size())
                .mapToObj(i -> new Bridge(
                        bridge.id(),
                        bridge.kind(),
                        Polyline.of(new Coordinate[] {
                            bridge.centre().spot(i - 1).toCoordinate(),
                            bridge.centre().spot(i).toCoordinate()
                        }),
                        bridge.heightsPx().subList(i - 1, i + 1),
                        bridge.widthTexels(),
                        bridge.sidewalkTexels(),
                        bridge.build(),
                        List.of(),
                        List.of()));
    }
}
