package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Place;

/** Names the junctions. */
public final class Corners {

    private Corners() {}

    /** One place for each pair of named streets at each junction. */
    public static List<Place> of(List<Link> links) {
        Map<Spot, Set<String>> namesAt = new LinkedHashMap<>();
        for (Link link : links) {
            String name = link.way().name();
            if (name != null) {
                Stream.of(link.start(), link.end())
                        .forEach(end -> namesAt.computeIfAbsent(end, _ -> new TreeSet<>())
                                .add(name));
            }
        }
        List<Place> corners = new ArrayList<>();
        namesAt.forEach((at, found) -> {
            List<String> names = List.copyOf(found);
            for (int i = 0; i < names.size(); i++) {
                for (int j = i + 1; j < names.size(); j++) {
                    corners.add(new Place(Place.Kind.CORNER, names.get(i) + " & " + names.get(j), at));
                }
            }
        });
        return corners;
    }
}
