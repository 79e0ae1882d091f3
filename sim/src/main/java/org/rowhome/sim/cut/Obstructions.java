package org.rowhome.sim.cut;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.sim.ViewAngle;

/** Finds what hides a person. */
public final class Obstructions {
    public static final int STUB_PX = Grid.CURB_PX + 20;

    private static final int BODY_MARGIN_TEXELS = 8;

    private Obstructions() {}

    /** In each block that hides the person, every building that reaches the camera's side of them becomes a stub. */
    public static Cuts of(City city, Spot person, ViewAngle angle) {
        List<SightLine> lines = SightLine.from(person, angle);
        Envelope passedOver = lines.get(0).groundBelow(city.bounds().maxH());
        passedOver.expandBy(BODY_MARGIN_TEXELS);
        Map<Long, Integer> heights = new HashMap<>();
        for (Block block : city.blocks(passedOver)) {
            if (block.buildings().stream()
                    .anyMatch(building -> lines.stream().anyMatch(line -> line.meets(building)))) {
                block.buildings().stream()
                        .filter(building -> reachesNearSide(building, person, angle))
                        .forEach(building -> heights.put(building.id(), STUB_PX));
            }
        }
        return new Cuts(heights);
    }

    private static boolean reachesNearSide(Building building, Spot person, ViewAngle angle) {
        Polyline outline = building.footprint().rings().get(0);
        return IntStream.range(0, outline.size())
                .anyMatch(i ->
                        (outline.x(i) - person.x()) * angle.towardsX() + (outline.z(i) - person.z()) * angle.towardsZ()
                                > 0);
    }
}
