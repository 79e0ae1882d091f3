package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;

/** Places street names along their streets, the greater streets first, so that none touches another. */
final class StreetLabels {
    private static final int SQUARE_PX = 4;
    private static final int CLEARANCE_PX = 3;
    private static final int AT_EDGE_PX = 12;
    private static final int MARGIN_GAP_PX = 14;
    private static final int REPEAT_PX = 520;
    private static final Map<String, String> SHORT_WORDS = Map.of(
            "Street",
            "St",
            "Avenue",
            "Ave",
            "Boulevard",
            "Blvd",
            "Road",
            "Rd",
            "North",
            "N",
            "South",
            "S",
            "East",
            "E",
            "West",
            "W");

    /** A straight piece of a street, in world pixels. */
    private record Piece(double x, double y, double slope, double length, int widthTexels) {}

    private final PixelRect canvas;
    private final int scale;
    private final BitSet taken = new BitSet();

    StreetLabels(PixelRect canvas, int scale) {
        this.canvas = canvas;
        this.scale = scale;
    }

    /** Takes the room for some lettering, if it is free and on the canvas. */
    boolean claim(Lettering lettering) {
        List<Integer> squares = new ArrayList<>();
        for (PixelRect letter : lettering.boxes()) {
            if (letter.left() < canvas.left()
                    || letter.top() < canvas.top()
                    || letter.right() > canvas.right()
                    || letter.bottom() > canvas.bottom()) {
                return false;
            }
            PixelRect box = letter.grown(CLEARANCE_PX * scale);
            for (int row = Math.max(0, box.top() - canvas.top()) / SQUARE_PX;
                    row <= (box.bottom() - canvas.top()) / SQUARE_PX;
                    row++) {
                for (int column = Math.max(0, box.left() - canvas.left()) / SQUARE_PX;
                        column <= (box.right() - canvas.left()) / SQUARE_PX;
                        column++) {
                    squares.add(row * (canvas.width() / SQUARE_PX + CLEARANCE_PX * scale) + column);
                }
            }
        }
        boolean free = squares.stream().noneMatch(taken::get);
        if (free) {
            squares.forEach(taken::set);
        }
        return free;
    }

    List<Lettering> place(City city, Projection projection) {
        List<Lettering> placed = new ArrayList<>();
        piecesByName(city, projection).entrySet().stream()
                .sorted(Comparator.comparingDouble(street -> -street.getValue().stream()
                        .mapToDouble(piece -> piece.length() * piece.widthTexels())
                        .sum()))
                .forEach(street -> placed.addAll(label(street.getKey(), street.getValue(), projection.level())));
        return placed;
    }

    /** Beyond the near edges of a whole city, where each street runs off them, as on an old bird's-eye map. */
    List<Lettering> placeInMargin(City city, Projection projection, int plinthPx) {
        Shape frame = city.summary().frame();
        Map<String, List<Street>> byName = new TreeMap<>();
        city.cells()
                .flatMap(cell -> cell.streets().stream())
                .filter(street -> street.name() != null && PixelFont.canDraw(street.name()))
                .forEach(street -> byName.computeIfAbsent(
                                shortened(Objects.requireNonNull(street.name())), unused -> new ArrayList<>())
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
                        .filter(this::claim)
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
                    && claim(lettering)) {
                placed.add(lettering);
            }
        }
        return placed;
    }

    private Map<String, List<Piece>> piecesByName(City city, Projection projection) {
        Map<String, List<Piece>> pieces = new TreeMap<>();
        for (Cell cell : city.cells(projection.groundUnder(canvas, 0, 0), box -> true)) {
            for (Street street : cell.streets()) {
                String name = street.name();
                if (name != null && PixelFont.canDraw(name)) {
                    street.centre()
                            .edges()
                            .forEach(edge -> cut(
                                    edge,
                                    street,
                                    projection,
                                    pieces.computeIfAbsent(shortened(name), unused -> new ArrayList<>())));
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
            if (canvas.overlaps(new PixelRect((int) middle.x, (int) middle.y, 1, 1))) {
                pieces.add(new Piece(
                        middle.x, middle.y, (to.y - from.y) / (to.x - from.x), length / count, street.widthTexels()));
            }
        }
    }

    /** Words are kept whole in a name of two, so that South Street stays itself. */
    private static String shortened(String name) {
        List<String> words = List.of(name.strip().split(" +", -1));
        return IntStream.range(0, words.size())
                .mapToObj(i ->
                        i > 0 || words.size() > 2 ? SHORT_WORDS.getOrDefault(words.get(i), words.get(i)) : words.get(i))
                .collect(Collectors.joining(" "));
    }
}
