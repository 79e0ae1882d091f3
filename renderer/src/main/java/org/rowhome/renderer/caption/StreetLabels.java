package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;

/** Places street names along their streets, the greater streets first, so that none touches another. */
record StreetLabels(Layout layout, int scale) {
    private static final int REPEAT_PX = 520;
    /** A straight piece of a street, in world pixels. */
    private record Piece(double x, double y, double slope, double length, int widthTexels) {}

    List<Lettering> place(City city, Projection projection) {
        List<Lettering> placed = new ArrayList<>();
        piecesByName(city, projection).entrySet().stream()
                .sorted(Comparator.comparingDouble(street -> -street.getValue().stream()
                        .mapToDouble(piece -> piece.length() * piece.widthTexels())
                        .sum()))
                .forEach(street -> placed.addAll(label(street.getKey(), street.getValue(), projection.level())));
        return placed;
    }

    private List<Lettering> label(String name, List<Piece> pieces, int level) {
        List<Lettering> placed = new ArrayList<>();
        // Zoomed out, only a street that is much longer than its name earns it.
        if (pieces.stream().mapToDouble(Piece::length).sum() < Lettering.width(name, scale) * (level < 3 ? 1.5 : 7)) {
            return placed;
        }
        double middleX = pieces.stream().mapToDouble(Piece::x).average().orElseThrow();
        double middleY = pieces.stream().mapToDouble(Piece::y).average().orElseThrow();
        pieces.sort(Comparator.comparingDouble(piece -> Math.hypot(piece.x() - middleX, piece.y() - middleY)));
        for (Piece piece : pieces) {
            Lettering lettering = new Lettering(
                    name, (int) piece.x(), (int) piece.y(), Math.abs(piece.slope()) > 1 ? 0 : piece.slope(), scale);
            if (placed.stream()
                            .allMatch(other -> Math.hypot(other.centreX() - piece.x(), other.centreY() - piece.y())
                                    > REPEAT_PX * scale)
                    && layout.claim(lettering)) {
                placed.add(lettering);
            }
        }
        return placed;
    }

    private Map<String, List<Piece>> piecesByName(City city, Projection projection) {
        Map<String, List<Piece>> pieces = new TreeMap<>();
        for (Cell cell : city.cells(projection.groundUnder(layout.canvas(), 0, 0), box -> true)) {
            for (Street street : cell.streets()) {
                String name = street.name();
                if (name != null && PixelFont.canDraw(name)) {
                    street.centre()
                            .edges()
                            .forEach(edge -> cut(
                                    edge,
                                    street,
                                    projection,
                                    pieces.computeIfAbsent(
                                            city.style().props().abbreviated(name), _ -> new ArrayList<>())));
                }
            }
        }
        return pieces;
    }

    private void cut(Edge edge, Street street, Projection projection, List<Piece> pieces) {
        Vector3d from = projection.project(edge.from().x(), 0, edge.from().z());
        Vector3d to = projection.project(edge.to().x(), 0, edge.to().z());
        double length = Math.hypot(to.x - from.x, to.y - from.y);
        int count = 1 + (int) (length / (REPEAT_PX / 8.0));
        for (int i = 0; i < count; i++) {
            Vector3d middle = from.lerp(to, (i + 0.5) / count, new Vector3d());
            if (layout.canvas().overlaps(new PixelRect((int) middle.x, (int) middle.y, 1, 1))) {
                pieces.add(new Piece(
                        middle.x, middle.y, (to.y - from.y) / (to.x - from.x), length / count, street.widthTexels()));
            }
        }
    }
}
