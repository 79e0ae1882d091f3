package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Building;

/** A planned building that does not yet know how its neighbours have turned out. */
record Draft(Building building, List<Contact> contacts) {
    private static final int MIN_ABUTMENT_TEXELS = 4;

    /** An abutment whose height is a guess, and the footprint that makes it. */
    record Contact(Abutment guess, long neighbour) {}

    /** The buildings of one block, each abutting the eaves that its neighbours really have. */
    static List<Building> settle(List<Draft> drafts) {
        Map<Long, Building> byId = new HashMap<>();
        drafts.forEach(draft -> byId.put(draft.building.id(), draft.building));
        return Stoops.share(drafts.stream().map(draft -> draft.settle(byId)).toList());
    }

    private Building settle(Map<Long, Building> neighbours) {
        List<Abutment> abutments = new ArrayList<>();

        for (Contact contact : contacts) {
            Abutment guess = contact.guess();
            Building neighbour = neighbours.get(contact.neighbour());
            if (neighbour == null) {
                abutments.add(guess);
            } else if (neighbour.roof().lowWing()) {
                addStepped(guess, building.footprint().edge(guess.wall()), neighbour, abutments);
            } else {
                abutments.add(guess.between(
                        guess.fromTexels(),
                        guess.toTexels(),
                        neighbour.elevation().eavePx()));
            }
        }
        return building.with(List.copyOf(abutments), building.door());
    }

    /** The part against the neighbour's main block, and the part against its wing. */
    private static void addStepped(Abutment guess, Edge wall, Building neighbour, List<Abutment> abutments) {
        Edge step = neighbour.wing().orElseThrow().step();
        int from = guess.fromTexels();
        int to = guess.toTexels();
        double atFrom = step.outTo(wall.at(from, 0));
        double atTo = step.outTo(wall.at(to, 0));
        int change = atFrom * atTo < 0 ? from + (int) Math.round((to - from) * atFrom / (atFrom - atTo)) : from;
        int high = neighbour.elevation().eavePx();
        int low = neighbour.rearElevation().eavePx();
        if (Math.min(change - from, to - change) < MIN_ABUTMENT_TEXELS) {
            abutments.add(guess.between(from, to, atFrom + atTo > MIN_ABUTMENT_TEXELS ? low : high));
        } else {
            abutments.add(guess.between(from, change, atFrom > 0 ? low : high));
            abutments.add(guess.between(change, to, atFrom > 0 ? high : low));
        }
    }
}
