package org.rowhome.citygen.model.building;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cladding;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;

/**
 * The ramps and patterns that one building is built in. What the builder chose comes from the run's dice, so that a
 * row matches, and what an owner chooses from the building's own.
 *
 * @param wall the street walls. Its four slots are those that stamps expect: wall, trim, paint and window frames
 * @param back walls that face no street, with the same slots
 * @param cornice the colour of the cornice, which may be painted
 * @param dice the building's own
 */
public record Finishes(
        BuildingType type,
        BuildingType.Material material,
        Skin wall,
        Skin back,
        Skin trim,
        Skin paint,
        Skin cornice,
        Style style,
        Dice run,
        Dice dice) {
    private static final List<Ramp> COATS =
            List.of(Ramp.WHITE, Ramp.WHITE, Ramp.STUCCO, Ramp.STUCCO, Ramp.SILVER, Ramp.GRANITE, Ramp.SLATE, Ramp.TEAL);
    private static final List<Ramp> RENDERS =
            List.of(Ramp.STUCCO, Ramp.STONE, Ramp.CONCRETE, Ramp.SIDEWALK, Ramp.WHITE);

    private static final List<Ramp> PALE =
            List.of(Ramp.WHITE, Ramp.STUCCO, Ramp.STONE, Ramp.CONCRETE, Ramp.SILVER, Ramp.SIDEWALK);
    private static final List<Ramp> WARM = List.of(Ramp.RED, Ramp.WOOD, Ramp.YELLOW, Ramp.PLUM);

    public static Finishes pick(Building building, Style style, Dice dice) {
        BuildingType type = style.buildingType(building.type());
        Dice run = new Dice(building.look().run());
        Cladding mapped = building.look().walls();
        // The pieces that a passage cuts a building into are still one owner's.
        Dice whole = building.osmId() == null ? dice : run.on(building.osmId());
        Cladding walls = mapped != null
                ? mapped
                : cladding(type.walls(), (type.has(Feature.OWN_COLOUR, run, whole) ? whole : run).on("wall"));
        boolean repainted = mapped == null && type.has(Feature.REPAINTED, run, dice);
        int ramp = repainted ? dice.on("coat").pick(COATS).ordinal() : style.ramp(walls.ramp());
        List<String> contrasting =
                type.trim().stream().filter(name -> !name.equals(walls.ramp())).toList();
        int trim = style.ramp(run.on("trim").pick(contrasting.isEmpty() ? type.trim() : contrasting));
        boolean pale = repainted || PALE.stream().anyMatch(found -> found.ordinal() == ramp);
        // A house is its owner's to paint; the parts of one large building share their run, and so their paint.
        Dice owner = type.features().containsKey(Feature.ALL_ROUND) ? run : dice;
        int paint = style.ramp(owner.on("paint").pick(type.paint()));
        Skin wall = Skin.of(ramp)
                .slot(1, trim)
                .slot(2, paint)
                .slot(3, frames(type, paint, run, owner))
                .with(
                        pale && walls.material() == BuildingType.Material.BRICK
                                ? Masonry.PALE_BRICK
                                : Masonry.of(walls.material()));
        boolean veneered = mapped == null
                && !repainted
                && walls.material() == BuildingType.Material.ASHLAR
                && type.has(Feature.BRICK_BACK, run, dice);
        boolean rendered = walls.material() == BuildingType.Material.GLAZED_TILES
                || (type.has(Feature.STUCCO_BACK, run, dice)
                        && dice.on("rendered").chance(0.8));
        Skin back = rendered
                ? wall.slot(0, dice.on("render").pick(RENDERS).ordinal()).with(Masonry.PLASTER)
                : veneered ? wall.slot(0, Ramp.BRICK.ordinal()).with(Masonry.BRICK) : wall;
        int cornice = type.has(Feature.PAINTED_CORNICE, run, dice)
                        && dice.on("cornice").chance(0.75)
                ? paint
                : trim;

        return new Finishes(
                type, walls.material(), wall, back, Skin.of(trim), Skin.of(paint), Skin.of(cornice), style, run, dice);
    }

    /** One of all the ramps, with its material. */
    private static Cladding cladding(Map<BuildingType.Material, List<String>> ramps, Dice dice) {
        List<Cladding> all = new ArrayList<>();
        ramps.forEach((material, names) -> names.forEach(name -> all.add(new Cladding(material, name))));
        return dice.pick(all);
    }

    private static int frames(BuildingType type, int paint, Dice run, Dice owner) {
        return switch (run.on("window").pick(type.windows())) {
            case SMALL_PANES, CASEMENT, STAINED -> Ramp.WHITE.ordinal();
            case SASH -> owner.on("frames").chance(0.85) ? Ramp.WHITE.ordinal() : Ramp.IRON.ordinal();
            case PICTURE -> Ramp.SILVER.ordinal();
            default -> WARM.stream().anyMatch(warm -> warm.ordinal() == paint) ? Ramp.WHITE.ordinal() : paint;
        };
    }

    int trimRamp() {
        return trim.paint() & 0xFF;
    }

    /** The door's colour, unless that would be lost against brick. */
    int shutterRamp() {
        boolean lost = wall.drawing() == Masonry.BRICK && WARM.stream().anyMatch(warm -> warm.ordinal() == paintRamp());
        return lost
                ? dice.on("shutters")
                        .pick(List.of(Ramp.IRON, Ramp.IRON, Ramp.GREEN, Ramp.WHITE))
                        .ordinal()
                : paintRamp();
    }

    int paintRamp() {
        return paint.paint() & 0xFF;
    }

    boolean has(Feature feature) {
        return type.has(feature, run, dice);
    }

    /** The skin of a wall that faces this way. */
    public Skin facing(Wall facing) {
        return facing.facesStreet() || has(Feature.ALL_ROUND) || glazing().fillsBay() ? wall : back;
    }

    BuildingType.Window glazing() {
        return run.on("window").pick(type.windows());
    }

    BuildingType.Head head() {
        return run.on("head").pick(type.heads());
    }

    BuildingType.Entrance entrance() {
        return run.on("entrance").pick(type.doors());
    }

    BuildingType.Cornice corniceKind() {
        return run.on("cornice").pick(type.cornices());
    }
}
