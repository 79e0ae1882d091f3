package org.rowhome.citygen.audit;

import java.util.Locale;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;

/** Something that an audit found wrong, and where. */
public record Fault(String problem, Spot at) {
    static Fault in(Thing thing, String problem) {
        String name = thing instanceof Building building && building.osmId() != null
                ? building.osmId()
                : thing instanceof Prop prop
                        ? prop.kind().name().toLowerCase(Locale.ROOT) + " " + prop.id()
                        : thing.getClass().getSimpleName().toLowerCase(Locale.ROOT) + " " + thing.id();
        return new Fault(
                name + " " + problem, Spot.nearest(thing.bounds().ground().centre()));
    }
}
