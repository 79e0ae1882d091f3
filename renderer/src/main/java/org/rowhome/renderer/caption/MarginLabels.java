package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;
import org.rowhome.renderer.camera.Projection;

/** Places street names beyond the near edges of a whole city, where each street runs off them, as on an old bird's-eye map. */
record MarginLabels(Layout layout, int scale) {
    private static final int AT_EDGE_PX = 12;
    private static final int MARGIN_GAP_PX = 14;

    List<Lettering> place(City city, Projection projection, int plinthPx) {
        Shape frame = city.summary().frame();
        Map<String, List<Street>> byName = new TreeMap<>();
        city.cells()
                .flatMap(cell -> cell.streets().stream())
                .filter(street -> street.name() != null && PixelFont.canDraw(street.name()))
                .forEach(street -> byName.computeIfAbsent(
                                city.style().props().abbreviated(Objects.requireNonNull(street.name())),
                                _ -> new ArrayList<>())
                        .add(street));
        List<Lettering> placed = new ArrayList<>();
        byName.entrySet().stream()
                .sorted(Comparator.comparingDouble(named -> -named.getValue().stream()
                        .mapToDouble(street -> street.centre().edges().stream()
                                        .mapToDouble(Edge::length)
                                        .sum()
                                * street.widthTexels())
                        .sum()))
                .forEach(named -> named.getValue().stream()
                        .flatMap(street -> street.centre().edges().stream())
                        .flatMap(stretch -> beyond(named.getKey(), stretch, frame, projection, plinthPx).stream())
                        .filter(layout::claim)
                        .findFirst()
                        .ifPresent(placed::add));
        return placed;
    }

    private Optional<Lettering> beyond(String name, Edge stretch, Shape frame, Projection projection, int plinthPx) {
        Vector3d from = projection.project(stretch.from().x(), 0, stretch.from().z());
        Vector3d to = projection.project(stretch.to().x(), 0, stretch.to().z());
        if (Math.abs(to.y - from.y) >= Math.abs(to.x - from.x)) {
            return Optional.empty();
        }
        double slope = (to.y - from.y) / (to.x - from.x);
        Vector3d near = to.y > from.y ? to : from;
        double towards = Math.signum(2 * near.x - from.x - to.x);
        // Both above and below, or the street only grazes the edge, or leaves by a far one.
        boolean leaves = IntStream.of(-AT_EDGE_PX / 3, 2 * AT_EDGE_PX)
                .mapToObj(down -> projection.atHeight(
                        near.x + towards * AT_EDGE_PX, near.y + towards * AT_EDGE_PX * slope + down, 0))
                .noneMatch(past -> frame.contains(past.x, past.z));
        double right = towards * (Lettering.width(name, scale) / 2.0 + MARGIN_GAP_PX * scale);
        return !leaves
                ? Optional.empty()
                : Optional.of(new Lettering(
                        name, (int) (near.x + right), (int) (near.y + right * slope) + plinthPx, slope, scale));
    }
}
