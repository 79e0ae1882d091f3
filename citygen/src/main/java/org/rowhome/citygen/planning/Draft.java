package org.rowhome.citygen.planning;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Elevation;

/** A planned building that does not yet know how tall its neighbours have turned out. */
record Draft(Building building, List<Contact> contacts) {
    /** An abutment whose height is a guess, and the footprint that makes it. */
    record Contact(Abutment guess, long neighbour) {}

    /** The buildings of one block, each abutting the eaves that its neighbours really have. */
    static List<Building> settle(List<Draft> drafts) {
        Map<Long, Elevation> elevations = new HashMap<>();
        drafts.forEach(draft -> elevations.put(draft.building.id(), draft.building.elevation()));
        return drafts.stream()
                .map(draft -> draft.building.with(draft.contacts.stream()
                        .map(contact -> {
                            Abutment guess = contact.guess();
                            Elevation real = elevations.get(contact.neighbour());
                            return real == null
                                    ? guess
                                    : new Abutment(guess.wall(), guess.fromTexels(), guess.toTexels(), real.eavePx());
                        })
                        .toList()))
                .toList();
    }
}
