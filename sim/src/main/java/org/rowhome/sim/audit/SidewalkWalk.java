package org.rowhome.sim.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.rowhome.citygen.audit.Fault;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Crown;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Lowering;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.cut.Overhang;
import org.rowhome.sim.cut.SightLine;
import org.rowhome.sim.cut.Sweeps;
import org.rowhome.sim.walk.Decks;

/** Goes once round a block at one yaw, at a fast run, and watches the cuts. */
public final class SidewalkWalk {
    private static final int STRIDE_TEXELS = 12;
    private static final int FROM_CURB_TEXELS = 14;
    private static final int MARCH_TEXELS = 6;
    private static final double TICK = 1 / Sweeps.DECISIONS_PER_SECOND;

    /** How what is wanted down becomes what moves. */
    @FunctionalInterface
    interface Decision {
        Decision AS_IN_PLAY = (sweeps, wanted, now) -> sweeps.decide(wanted, now, Sweeps.FALL_SECONDS);

        void apply(Sweeps sweeps, Map<Long, Lowering> wanted, double now);
    }

    /** The history of one thing's height. */
    private static final class Watch {
        final Lowering first;
        int heightPx;
        boolean lowered;
        double lastFell;
        double lastNear;

        Watch(Lowering first, double now) {
            this.first = first;
            heightPx = first.fromPx();
            lastFell = now;
            lastNear = now;
        }
    }

    private final City city;
    private final Obstructions obstructions;
    private final Decision decision;
    private final Sweeps sweeps = new Sweeps();
    private final Map<Long, Watch> watches = new HashMap<>();
    private final Map<String, Spot> faults;
    private double now;

    private SidewalkWalk(City city, Obstructions obstructions, Decision decision, Map<String, Spot> faults) {
        this.decision = decision;
        this.city = city;
        this.obstructions = obstructions;
        this.faults = faults;
    }

    /** The first place of each fault. */
    static Stream<Fault> faults(City city, Block block, Decision decision) {
        List<Spot> route = route(block);
        Obstructions obstructions = new Obstructions(city);
        Map<String, Spot> faults = new TreeMap<>();
        for (int yaw = 0; yaw < 360; yaw += 45) {
            SightLine line = SightLine.from(0, 0, 0, new ViewAngle(yaw, ViewAngle.HOME.pitchDegrees()));
            SidewalkWalk walk = new SidewalkWalk(city, obstructions, decision, faults);
            route.forEach(at -> walk.step(line.startingAt(at.x(), Grid.CURB_PX, at.z())));
        }
        return faults.entrySet().stream().map(fault -> new Fault(fault.getKey(), fault.getValue()));
    }

    /** Where it stands on its way round a block. */
    public static List<Spot> route(Block block) {
        List<Spot> route = new ArrayList<>();
        List<Edge> curb = block.curb().edges();
        double along = 0;
        for (int i = 0; i < curb.size(); i++) {
            for (; along < curb.get(i).length(); along += STRIDE_TEXELS) {
                Spot at = curb.get(i).at(along, -FROM_CURB_TEXELS);
                if (block.borders().get(i).hasCurbstone()
                        && block.buildings().stream()
                                .noneMatch(building -> building.standsOnGround()
                                        && building.footprint().contains(at.x(), at.z()))) {
                    route.add(at);
                }
            }
            along -= curb.get(i).length();
        }
        return route;
    }

    private void step(SightLine feet) {
        now += TICK;
        Map<Long, Lowering> wanted = new HashMap<>();
        List<Thing> near = obstructions.hiding(feet, wanted);
        decision.apply(sweeps, wanted, now);
        wanted.forEach((id, lowering) -> watches.computeIfAbsent(id, _ -> new Watch(lowering, now)));
        watches.values().removeIf(watch -> !follow(watch, feet));
        for (Thing thing : near) {
            int landingPx = sweeps.landingPx(thing.id());
            if (landingPx > Obstructions.STUB_PX && hides(thing, landingPx, feet)) {
                report(thing, "hides the player", feet);
            }
        }
    }

    /** False once the thing is whole again. */
    private boolean follow(Watch watch, SightLine feet) {
        Thing thing = watch.first.thing();
        int cutPx = sweeps.heightPx(thing.id(), now);
        int heightPx = Math.min(watch.first.fromPx(), cutPx);
        // An ease-out starts at twice its mean speed.
        if (Math.abs(heightPx - watch.heightPx) > 2 * watch.first.fromPx() * TICK / Sweeps.FALL_SECONDS + 1) {
            report(thing, "jumps in height", feet);
        }
        boolean lowered = sweeps.landingPx(thing.id()) != Cuts.UNCUT;
        if (lowered && !watch.lowered) {
            watch.lastFell = now;
        }
        if (!lowered && now - watch.lastFell < Sweeps.FALL_SECONDS) {
            report(thing, "flickers", feet);
        }
        watch.lowered = lowered;
        if (!(thing instanceof Building building)
                || feet.isBehind(building.footprint())
                || obstructions.overhangs(building).stream().anyMatch(overhang -> overhang.reachesPast(feet))) {
            watch.lastNear = now;
        } else if (now - watch.lastNear > Sweeps.HOLD_SECONDS + Sweeps.RISE_SECONDS + 3 * TICK) {
            report(thing, "is cut on the far side", feet);
        }
        watch.heightPx = heightPx;
        return cutPx != Cuts.UNCUT;
    }

    /** Tries points along lines from the feet and the head, which shares no arithmetic with the decision. */
    private boolean hides(Thing thing, int cutPx, SightLine feet) {
        Box box = thing instanceof Building building ? building.bounds().cutAt(building.topPx()) : thing.bounds();
        double middle = feet.ahead((box.minX() + box.maxX()) / 2.0, (box.minZ() + box.maxZ()) / 2.0);
        double half = (box.maxX() - box.minX() + box.maxZ() - box.minZ()) / 2.0;
        Crown crown = thing instanceof Prop tree ? Crown.of(tree, city.style()) : null;
        for (double ahead = Math.max(1, middle - half);
                ahead < middle + half && feet.heightAt(ahead) < box.maxH();
                ahead += MARCH_TEXELS) {
            double x = feet.x() + feet.towardsX() * ahead;
            double z = feet.z() + feet.towardsZ() * ahead;
            for (int bodyPx = 3;
                    bodyPx <= 33 && x >= box.minX() && x <= box.maxX() && z >= box.minZ() && z <= box.maxZ();
                    bodyPx += 30) {
                double heightPx = feet.heightAt(ahead) + bodyPx;
                if (heightPx < cutPx
                        && (crown != null ? crown.contains(x, heightPx, z) : fills(thing, x, heightPx, z))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean fills(Thing thing, double x, double heightPx, double z) {
        if (thing instanceof Bridge bridge) {
            double deckPx = Decks.heightPx(bridge, x, z);
            return deckPx > Obstructions.STUB_PX + Bridge.PARAPET_PX
                    && Math.abs(heightPx - deckPx) < Bridge.PARAPET_PX / 2.0;
        }
        if (!(thing instanceof Building building)) {
            return false;
        }
        for (Overhang overhang : obstructions.overhangs(building)) {
            if (overhang.contains(x, heightPx, z)) {
                return true;
            }
        }
        return heightPx < building.topPx()
                && heightPx > building.elevation().basePx()
                && building.footprint().contains(x, z);
    }

    private void report(Thing thing, String problem, SightLine feet) {
        faults.putIfAbsent(
                thing.getClass().getSimpleName().toLowerCase(Locale.ROOT) + " " + thing.id() + " " + problem,
                Spot.nearest(feet.x(), feet.z()));
    }
}
