package org.rowhome.citygen.model.roof;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Skeleton;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Roof;
import org.rowhome.citygen.plan.Wall;

/** A roof whose slopes meet in ridges, hips and valleys. */
final class PitchedRoof {
    private PitchedRoof() {}

    /** {@code outline} is the footprint, less any wing. */
    static void build(Roofer roofer, Shape outline) {
        Building building = roofer.building();
        Roof roof = building.roof();
        List<Edge> walls = building.footprint().edges();
        List<Edge> eaves = outline.edges();
        Edge main = walls.get(roof.mainWall());
        int[] beneath = new int[eaves.size()];
        boolean whole = outline.equals(building.footprint());
        Arrays.setAll(beneath, i -> whole ? i : wallBeneath(eaves.get(i), walls));
        IntFunction<Wall> facing =
                edge -> beneath[edge] < 0 ? Wall.BACK : building.walls().get(beneath[edge]);
        Section section = new Section(roof, roofer.risePx());
        Skeleton skeleton = Skeleton.of(
                outline,
                section.stages(
                        outline,
                        edge -> roof.gables().contains(beneath[edge]),
                        edge -> facing.apply(edge) == Wall.PARTY,
                        main));
        Slopes slopes = new Slopes(
                roofer,
                section.closingAt(skeleton.time()),
                eaves.stream()
                        .map(edge -> Frame.of(roofer.mesh(), edge, roofer.eavePx()))
                        .toList(),
                facing,
                skeleton,
                roofer.slopes());
        slopes.build();
        skeleton.top().forEach(top -> FlatRoof.onSlopes(roofer, top));
        if (roofer.level() < 4) {
            new SlopeFittings(slopes, main).build();
        }
    }

    /** Or -1 for the line where the wing begins. */
    private static int wallBeneath(Edge eave, List<Edge> walls) {
        for (int i = 0; i < walls.size(); i++) {
            Edge wall = walls.get(i);
            if ((wall.from().equals(eave.from()) || wall.to().equals(eave.to())) && wall.cosine(eave) > 0.95) {
                return i;
            }
        }
        return -1;
    }
}
