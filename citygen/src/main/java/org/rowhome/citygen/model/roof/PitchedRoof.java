package org.rowhome.citygen.model.roof;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Skeleton;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Roof;
import org.rowhome.citygen.plan.Wall;

/** A roof whose slopes meet in ridges, hips and valleys, with a flat wing behind it if the plan has one. */
final class PitchedRoof {
    private static final int MIN_WING_AREA = 16;

    private PitchedRoof() {}

    static void build(Roofer roofer) {
        Building building = roofer.building();
        Roof roof = building.roof();
        List<Edge> walls = building.footprint().edges();
        Edge main = walls.get(roof.mainWall());
        if (roof.depthTexels() == 0) {
            cover(roofer, building.footprint(), main, roof.gables()::contains, building.walls()::get);
            return;
        }
        Envelope extent = building.footprint().extentFrom(main);
        Spot first = main.at(extent.getMinX() - 4, -roof.depthTexels());
        Polygon front = Overlay.FACTORY.createPolygon(Stream.of(
                        first,
                        main.at(extent.getMaxX() + 4, -roof.depthTexels()),
                        main.at(extent.getMaxX() + 4, extent.getMaxY() + 4),
                        main.at(extent.getMinX() - 4, extent.getMaxY() + 4),
                        first)
                .map(Spot::toCoordinate)
                .toArray(Coordinate[]::new));
        Polygon footprint = building.footprint().toPolygon();
        for (Shape block : Shape.allOf(Overlay.intersection(footprint, front))) {
            List<Integer> beneath =
                    block.edges().stream().map(edge -> wallBeneath(edge, walls)).toList();
            cover(
                    roofer,
                    block,
                    main,
                    edge -> roof.gables().contains(beneath.get(edge)),
                    edge -> beneath.get(edge) < 0 ? Wall.BACK : building.walls().get(beneath.get(edge)));
        }
        for (Polygon wing : Overlay.polygons(Overlay.difference(footprint, front))) {
            if (wing.getArea() > MIN_WING_AREA) {
                FlatRoof.behindParapet(roofer, Shape.of(wing));
            }
        }
    }

    /** Or -1 for the line where the wing begins. */
    private static int wallBeneath(Edge edge, List<Edge> walls) {
        Coordinate middle =
                LineSegment.midPoint(edge.from().toCoordinate(), edge.to().toCoordinate());
        return IntStream.range(0, walls.size())
                .filter(i -> Distance.pointToSegment(
                                middle,
                                walls.get(i).from().toCoordinate(),
                                walls.get(i).to().toCoordinate())
                        < 1)
                .findFirst()
                .orElse(-1);
    }

    private static void cover(Roofer roofer, Shape outline, Edge main, IntPredicate gable, IntFunction<Wall> facing) {
        IntPredicate party = edge -> facing.apply(edge) == Wall.PARTY;
        Section section = new Section(roofer.building().roof(), roofer.risePx());
        Skeleton skeleton = Skeleton.of(outline, section.stages(outline, gable, party, main));
        Slopes slopes = new Slopes(
                roofer,
                section.closingAt(skeleton.time()),
                outline.edges().stream()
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
}
