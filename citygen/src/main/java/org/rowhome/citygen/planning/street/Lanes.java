package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.StreetStyle;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** Shares a carriageway's width between driving, cycling and parking. */
final class Lanes {
    /** A driving lane may be squeezed to this share of the style's width. */
    private static final double TIGHT = 0.82;

    private record Slot(Street.Use use, int width, boolean forward) {}

    private Lanes() {}

    /** {@code curbs} is how many of its sides may be parked on. */
    static List<Street.Lane> across(int width, MapWay way, int curbs, StreetStyle style) {
        MapWay.Traffic traffic = way.traffic();
        int tight = (int) (Grid.texels(style.laneMetres()) * TIGHT);
        int parking = Grid.texels(style.parkingMetres());
        int bike = traffic.bikeLane() && width >= tight + Grid.texels(style.bikeLaneMetres())
                ? Grid.texels(style.bikeLaneMetres())
                : 0;
        boolean parks = parking > 0
                && way.kind().compareTo(WayKind.PRIMARY) >= 0
                && !traffic.slip()
                && !traffic.roundabout()
                && way.level() == MapWay.Level.GROUND;
        int parkingSides = parks ? curbs : 0;
        Integer mapped = traffic.lanes();
        int unmapped = (width - bike - parkingSides * parking) / Grid.texels(style.laneMetres());
        int wanted = Math.max(
                traffic.oneWay() ? 1 : 2, mapped != null ? mapped : traffic.oneWay() ? unmapped : unmapped / 2 * 2);
        int driving = Math.max(1, Math.min(wanted, (width - bike) / tight));
        if (parks) {
            parkingSides = Math.min(parkingSides, Math.max(0, width - bike - driving * tight) / parking);
        }
        boolean parksRight = parkingSides == 2 || (parkingSides == 1 && (bike == 0 || curbs == 1));
        int roadway = width - bike - parkingSides * parking;

        List<Slot> slots = new ArrayList<>();
        if (parkingSides > (parksRight ? 1 : 0)) {
            slots.add(new Slot(Street.Use.PARKING, parking, traffic.oneWay()));
        }
        for (int i = 0; i < driving; i++) {
            slots.add(new Slot(
                    Street.Use.DRIVE,
                    roadway * (i + 1) / driving - roadway * i / driving,
                    traffic.oneWay() || i >= driving / 2));
        }
        if (bike > 0) {
            slots.add(new Slot(Street.Use.BIKE, bike, true));
        }
        if (parksRight) {
            slots.add(new Slot(Street.Use.PARKING, parking, true));
        }
        if (style.keepLeft()) {
            Collections.reverse(slots);
        }
        List<Street.Lane> lanes = new ArrayList<>();
        int edge = -width / 2;
        for (Slot slot : slots) {
            lanes.add(new Street.Lane(slot.use(), edge + slot.width() / 2, slot.width(), slot.forward()));
            edge += slot.width();
        }
        return List.copyOf(lanes);
    }
}
