package org.rowhome.citygen.model.ground;

import java.util.stream.IntStream;
import org.rowhome.citygen.art.pattern.RoadMark;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bearing;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.ParkingBays;
import org.rowhome.citygen.style.Ramp;

/** What is set out in rows or lines on a cover: parking bays, the lines of a pitch, graves. */
final class Markings {
    private static final Skin LINE = Paving.WHITE_PAINT.onLayer(Layer.MARKING);
    private static final int CIRCLE_SIDES = 16;
    private static final int MAX_GRAVES = 1500;

    private Markings() {}

    static void carPark(MeshBuilder mesh, Shape shape, Block block) {
        double half = ParkingBays.WIDTH_TEXELS / 2.0;
        double line = halfLine(mesh);
        for (Edge edge : ParkingBays.of(shape, block)) {
            Frame bay = Frame.of(mesh, edge, Grid.CURB_PX);
            bay.top(LINE, 0, bay.length(), 0, -half - line, -half + line);
            bay.top(LINE, 0, bay.length(), 0, half - line, half + line);
            if (mesh.level() == 0) {
                bay.box(Skin.of(Ramp.CONCRETE), bay.length() - 12, bay.length() - 9, 0, 2, -12, 12);
                if (Dice.of(edge.from().x(), edge.from().z()).chance(0.5)) {
                    Ribbon.flat(
                            bay.moved(44, 0, 0),
                            Paving.ASPHALT.with(RoadMark.STAIN).onLayer(Layer.MARKING));
                }
            }
        }
    }

    static void pitch(MeshBuilder mesh, Shape shape, boolean grass) {
        Bearing bearing = Bearing.of(shape);
        int inset = IntStream.of(12, 32, 64)
                .filter(each -> Math.min(bearing.length(), bearing.depth()) >= 2 * each + 64
                        && shape.encloses(Lines.rectangle(
                                bearing.side(),
                                bearing.minAlong() + each,
                                bearing.maxAlong() - each,
                                bearing.minOut() + each,
                                bearing.maxOut() - each)))
                .findFirst()
                .orElse(0);
        double length = Math.floor(bearing.length() / 2) - inset;
        double width = Math.floor(bearing.depth() / 2) - inset;
        // A baseball diamond, say, is not marked as a rectangle.
        if (inset == 0) {
            return;
        }
        Frame centre = Frame.of(mesh, bearing.side(), Grid.CURB_PX)
                .moved(
                        Math.floor(bearing.minAlong()) + length + inset,
                        0,
                        Math.floor(bearing.minOut()) + width + inset);
        double box = Math.floor(length * (grass ? 0.3 : 0.4));
        double across = Math.floor(width * (grass ? 0.55 : 0.32));
        outline(centre, -length, 0, width);
        outline(centre, 0, length, width);
        outline(centre, -length, box - length, across);
        outline(centre, length - box, length, across);
        for (int i = 0; i < CIRCLE_SIDES; i++) {
            double outer = width / 4 + halfLine(mesh);
            double inner = width / 4 - halfLine(mesh);
            double[] cos = {
                StrictMath.cos(2 * Math.PI * i / CIRCLE_SIDES), StrictMath.cos(2 * Math.PI * (i + 1) / CIRCLE_SIDES)
            };
            double[] sin = {
                StrictMath.sin(2 * Math.PI * i / CIRCLE_SIDES), StrictMath.sin(2 * Math.PI * (i + 1) / CIRCLE_SIDES)
            };
            centre.face(
                    LINE,
                    inner * cos[0],
                    0,
                    inner * sin[0],
                    inner * cos[1],
                    0,
                    inner * sin[1],
                    outer * cos[1],
                    0,
                    outer * sin[1],
                    outer * cos[0],
                    0,
                    outer * sin[0]);
        }
        for (int end = -1; end <= 1 && mesh.level() < 2 && grass; end += 2) {
            Frame goal = centre.moved(end * length, 0, 0);
            double mouth = Math.min(58, Math.floor(width / 4));
            Skin post = Skin.of(Ramp.WHITE);
            goal.box(post, -1, 1, 0, 40, -mouth - 2, -mouth);
            goal.box(post, -1, 1, 0, 40, mouth, mouth + 2);
            goal.box(post, -1, 1, 40, 42, -mouth - 2, mouth + 2);
        }
    }

    static void graves(MeshBuilder mesh, Shape shape, Block block, Dice dice) {
        Bearing bearing = Bearing.of(shape);
        double spacing = Math.max(30, Math.sqrt(bearing.length() * bearing.depth() / MAX_GRAVES));
        for (double out = bearing.minOut() + 24;
                out < bearing.maxOut() - 16 && mesh.level() < 2;
                out += Math.floor(1.5 * spacing)) {
            for (double along = bearing.minAlong() + 20;
                    along < bearing.maxAlong() - 16;
                    along += Math.floor(spacing)) {
                Spot at = bearing.side().at(along, out);
                Dice own = dice.on(at.x()).on(at.z());
                if (own.chance(0.7)
                        && shape.contains(at.x(), at.z())
                        && block.strips().stream()
                                .noneMatch(strip ->
                                        strip.line().isWithin(at.x(), at.z(), strip.widthTexels() / 2.0 + 6))) {
                    new Frame(
                                    mesh,
                                    at.x(),
                                    at.z(),
                                    bearing.side().alongX(),
                                    bearing.side().alongZ(),
                                    0,
                                    Grid.CURB_PX)
                            .box(
                                    Skin.of(own.on("marble").chance(0.5) ? Ramp.WHITE : Ramp.GRANITE)
                                            .toned(-1),
                                    -4,
                                    4,
                                    0,
                                    own.on("height").between(9, 17),
                                    -1,
                                    2);
                }
            }
        }
    }

    private static void outline(Frame centre, double from, double to, double halfWidth) {
        double line = halfLine(centre.mesh());
        for (int side = -1; side <= 1; side += 2) {
            double end = side < 0 ? from : to;
            centre.top(LINE, from - line, to + line, 0, side * halfWidth - line, side * halfWidth + line);
            centre.top(LINE, end - line, end + line, 0, -halfWidth, halfWidth);
        }
    }

    private static int halfLine(MeshBuilder mesh) {
        return Math.max(1, 1 << mesh.level() >> 1);
    }
}
