package org.rowhome.viewer.hud;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.walk.Footing;

/** Says in words where someone is. */
final class Whereabouts {
    private static final int SEARCH_TEXELS = Grid.texels(40);

    private Whereabouts() {}

    static String of(City city, Footing at, @Nullable Interior home) {
        if (at.indoors() instanceof Station station) {
            return station.name();
        }
        if (at.indoors() instanceof Interior interior) {
            Building building = interior.building();
            String name = interior.shop()
                    .filter(shop -> at.storey() == 0)
                    .map(shop -> legible(shop.name()).orElse(shop.kind().name()))
                    .or(() -> legible(building.name()))
                    .or(() -> Optional.ofNullable(building.address())
                            .flatMap(address -> legible(address.number() + " " + address.street())))
                    .orElseGet(() -> street(city, interior.doorstep()));
            return (interior.equals(home) ? "Home: " : "")
                    + name
                    + (at.storey() == 0 ? "" : ", floor " + (at.storey() + 1));
        }
        return street(city, at.spot());
    }

    /** Empty if no street with a name is near. */
    static String street(City city, Spot at) {
        Envelope area = at.within(SEARCH_TEXELS);
        return city.cells(area, box -> true).stream()
                .flatMap(cell -> cell.streets().stream())
                .filter(street ->
                        street.name() != null && street.bounds().ground().intersects(area))
                .min(Comparator.comparingDouble(street -> street.centre().edges().stream()
                                .mapToDouble(edge -> new LineSegment(
                                                edge.from().toCoordinate(),
                                                edge.to().toCoordinate())
                                        .distance(at.toCoordinate()))
                                .min()
                                .orElse(SEARCH_TEXELS)
                        - street.widthTexels() / 2.0))
                .flatMap(street -> legible(street.name()))
                .orElse("");
    }

    private static Optional<String> legible(@Nullable String text) {
        return Optional.ofNullable(text).filter(PixelFont::canDraw);
    }
}
