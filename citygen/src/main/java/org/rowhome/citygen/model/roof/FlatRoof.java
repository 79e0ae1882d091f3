package org.rowhome.citygen.model.roof;

import java.util.List;
import org.locationtech.jts.algorithm.Area;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.roof.Covering;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Roof;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.MapBuilding;

/** A coated deck inside a parapet or a kerb, and what stands on it. */
final class FlatRoof {
    private static final int HOUSE_AREA = 260 * Grid.TEXELS_PER_METRE * Grid.TEXELS_PER_METRE;
    private static final List<Ramp> COPINGS =
            List.of(Ramp.CONCRETE, Ramp.CONCRETE, Ramp.GRANITE, Ramp.STONE, Ramp.BRICK, Ramp.IRON, Ramp.SILVER);
    private static final int THIN_PX = 24;

    private FlatRoof() {}

    /** Sunk below the top of the walls. */
    static void behindParapet(Roofer roofer, Shape outline, Elevation elevation) {
        int top = Grid.CURB_PX + elevation.eavePx();
        boolean canopy = elevation.heightPx() - elevation.basePx() < THIN_PX;
        boolean house = Area.ofRing(outline.rings().getFirst().coordinates()) < HOUSE_AREA;
        int parapet = roofer.level() > (house ? 1 : 2) ? 0 : canopy ? 2 : house ? 4 : 10;
        Skin coping = house ? Skin.of(roofer.dice().on("coping").pick(COPINGS)) : roofer.trim();
        Plot plot = deck(roofer, outline, top - parapet);
        if (roofer.level() < (house ? 3 : 5)) {
            rim(roofer, outline, coping, house ? 3 : 5, parapet, top);
        }
        if (!canopy) {
            furnish(roofer, plot, house);
        }
    }

    /** Where the slopes of a mansard or of a wide roof stop. */
    static void onSlopes(Roofer roofer, Shape outline) {
        int top = roofer.building().topPx();
        Plot plot = deck(roofer, outline, top);
        if (roofer.level() < 3) {
            Skin kerb = roofer.building().roof().spanTexels() <= Roof.MANSARD_TEXELS
                    ? roofer.trim()
                    : roofer.slopes().with(Plain.PLAIN).toned(1);
            rim(roofer, outline, kerb, 3, 2, top + 2);
            for (Edge edge : outline.edges()) {
                Frame.of(roofer.mesh(), edge, top).wall(kerb.onLayer(1), 0, edge.length(), -3, 2);
            }
        }
        furnish(roofer, plot, Area.ofRing(outline.rings().getFirst().coordinates()) < HOUSE_AREA);
    }

    private static Plot deck(Roofer roofer, Shape outline, int heightPx) {
        Edge longest = Edge.longest(outline.rings().getFirst().edges());
        Skin coating = roofer.coating(longest);
        roofer.mesh().floor(coating, outline, heightPx);
        return new Plot(outline, longest, Frame.of(roofer.mesh(), longest, heightPx), coating);
    }

    private static void furnish(Roofer roofer, Plot plot, boolean house) {
        if (roofer.type().uses().equals(List.of(MapBuilding.Use.WORSHIP))) {
            // Plant would spoil a church, and poke through the domes that stand on its flat parts.
            Wear.build(plot, roofer.dice(), Math.min(100, 1 + (int) plot.area() / 5000));
        } else if (house) {
            if (roofer.level() < 4) {
                new HouseTop(roofer, plot).build();
            }
        } else if (roofer.level() < 7 && plot.coating().drawing() != Covering.GLAZING) {
            if (roofer.isGarage()) {
                new ParkingDeck(roofer, plot).build();
            } else {
                new BlockTop(roofer, plot).build();
            }
        }
    }

    /** The coping, mitred at its corners, and the parapet's inner face. */
    private static void rim(Roofer roofer, Shape outline, Skin coping, int texels, int parapetPx, int topPx) {
        int thick = Math.max(texels, 1 << roofer.level());
        Skin inner = parapetPx > 4 ? roofer.wall().toned(-1) : coping.toned(-1);
        for (Polyline ring : outline.rings()) {
            List<Edge> edges = ring.edges();
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                double length = edge.length();
                double left =
                        Math.min(length / 2, thick * mitre(edges.get((i + edges.size() - 1) % edges.size()), edge));
                double right = Math.max(length / 2, length - thick * mitre(edge, edges.get((i + 1) % edges.size())));
                Frame wall = Frame.of(roofer.mesh(), edge, topPx);
                wall.face(
                        parapetPx == 0 ? coping.onLayer(3) : coping,
                        0,
                        0,
                        0,
                        length,
                        0,
                        0,
                        right,
                        0,
                        -thick,
                        left,
                        0,
                        -thick);
                wall.moved(0, 0, -thick).wall(inner, right, left, -parapetPx, 0);
            }
        }
    }

    /** How much shorter an edge gets at this corner for each texel that it is moved in. */
    private static double mitre(Edge before, Edge after) {
        double sine = -(before.outX() * after.alongX() + before.outZ() * after.alongZ());
        return Math.clamp(sine / Math.max(0.01, 1 + before.cosine(after)), -2, 2);
    }
}
