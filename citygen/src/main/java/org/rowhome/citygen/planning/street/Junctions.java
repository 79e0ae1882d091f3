package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** Decides, for each end of each street, where it opens into the junction, and what governs it there. */
final class Junctions {
    private static final int SIGNAL_REACH_TEXELS = Grid.texels(22);
    private static final int MIN_MARKED_TEXELS = Grid.texels(4.6);
    private static final int MIN_SIGNALLED_TEXELS = Grid.texels(6);
    private static final int MIN_BETWEEN_MOUTHS_TEXELS = Grid.texels(11);
    private static final double MIN_CROSSING_SINE = 0.4;
    /** A map with fewer signals than one for so many junctions has not mapped them, and main crossings get one. */
    private static final int JUNCTIONS_PER_MAPPED_SIGNAL = 50;

    /** A street seen from a junction; {@code away} is its first stretch. */
    private record Arm(StreetPlanner.Fit fit, Edge away) {
        boolean isMarked() {
            WayKind kind = fit.link().way().kind();
            return fit.widthTexels() >= MIN_MARKED_TEXELS
                    && fit.section().leftSidewalkTexels() > 0
                    && kind.compareTo(WayKind.LIVING_STREET) < 0;
        }

        /** Lower for the street that has the right of way. */
        int rank() {
            MapWay way = fit.link().way();
            return way.traffic().roundabout()
                    ? -1
                    : 2 * way.kind().ordinal() + (isMarked() && !way.traffic().slip() ? 0 : 1);
        }
    }

    private final Map<Spot, List<Arm>> arms = new HashMap<>();
    private final SpatialIndex<Spot> signals;
    private final boolean signalsAreMapped;

    Junctions(List<StreetPlanner.Fit> fits, List<Spot> mappedSignals) {
        for (StreetPlanner.Fit fit : fits) {
            arms.computeIfAbsent(fit.link().start(), _ -> new ArrayList<>()).add(arm(fit, true));
            arms.computeIfAbsent(fit.link().end(), _ -> new ArrayList<>()).add(arm(fit, false));
        }
        signals = new SpatialIndex<>(mappedSignals, at -> new Envelope(at.toCoordinate()));
        signalsAreMapped = mappedSignals.size() * JUNCTIONS_PER_MAPPED_SIGNAL > arms.size();
    }

    Street street(StreetPlanner.Fit fit, Polyline centre, List<Integer> heightsPx) {
        Link link = fit.link();
        double length = new Route(centre).length();
        int startMouth = (int) Math.min(length / 2, mouth(arm(fit, true), link.start()));
        int endMouth = (int) Math.min(length / 2, mouth(arm(fit, false), link.end()));
        // A stub between the halves of a dual carriageway is all junction.
        boolean roomy = length - startMouth - endMouth >= MIN_BETWEEN_MOUTHS_TEXELS && heightsPx.isEmpty();
        MapWay way = link.way();
        return new Street(
                link.id(),
                way.name(),
                way.kind(),
                centre,
                fit.widthTexels(),
                way.traffic().oneWay(),
                way.level(),
                fit.section(),
                end(arm(fit, true), link.start(), startMouth, roomy),
                end(arm(fit, false), link.end(), endMouth, roomy),
                heightsPx);
    }

    private Street.End end(Arm arm, Spot at, int mouth, boolean roomy) {
        List<Arm> all = arms.getOrDefault(at, List.of());
        List<Arm> crossing = all.size() < 3
                ? List.of()
                : all.stream()
                        .filter(other -> sine(arm, other) >= MIN_CROSSING_SINE)
                        .toList();
        boolean ring = arm.fit().link().way().traffic().roundabout();
        boolean marked = roomy && !ring && arm.isMarked() && crossing.stream().anyMatch(Arm::isMarked);
        Street.Control control = Street.Control.NONE;
        if (marked && isSignalled(at, all)) {
            control = Street.Control.SIGNAL;
        } else if (roomy
                && !ring
                && crossing.stream()
                        .anyMatch(other ->
                                other.rank() < arm.rank() || (other.rank() == arm.rank() && crossing.size() > 1))) {
            control = Street.Control.STOP;
        }
        return new Street.End(Dice.of(at.x(), at.z()).on("junction").id(), at, all.size(), control, mouth, marked);
    }

    private boolean isSignalled(Spot at, List<Arm> all) {
        if (!signals.near(new Envelope(at.toCoordinate()), SIGNAL_REACH_TEXELS).isEmpty()) {
            return true;
        }
        List<Arm> wide = all.stream()
                .filter(arm -> arm.isMarked() && arm.fit().widthTexels() >= MIN_SIGNALLED_TEXELS)
                .toList();
        return !signalsAreMapped
                && wide.size() >= 4
                && wide.stream().allMatch(arm -> arm.rank() >= 0)
                && wide.stream().anyMatch(arm -> arm.fit().link().way().kind() != WayKind.RESIDENTIAL);
    }

    private double mouth(Arm arm, Spot at) {
        List<Arm> all = arms.getOrDefault(at, List.of());
        Edge away = arm.away();
        double mouth = 0;
        for (Arm other : all) {
            double sine = sine(arm, other);
            if (all.size() > 2 && sine >= MIN_CROSSING_SINE) {
                double cosine = away.cosine(other.away());
                double ahead = away.alongTo(other.away().from());
                mouth = Math.max(
                        mouth,
                        ahead + (other.fit().widthTexels() + cosine * arm.fit().widthTexels()) / 2 / sine);
            }
        }
        return mouth;
    }

    private static double sine(Arm a, Arm b) {
        return Math.abs(
                a.away().outX() * b.away().alongX() + a.away().outZ() * b.away().alongZ());
    }

    private static Arm arm(StreetPlanner.Fit fit, boolean start) {
        Polyline centre = fit.centre();
        int last = centre.size() - 1;
        return new Arm(
                fit,
                start ? new Edge(centre.spot(0), centre.spot(1)) : new Edge(centre.spot(last), centre.spot(last - 1)));
    }
}
