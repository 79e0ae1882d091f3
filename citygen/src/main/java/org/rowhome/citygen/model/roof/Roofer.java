package org.rowhome.citygen.model.roof;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.roof.Covering;
import org.rowhome.citygen.art.roof.Membrane;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cladding;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.BuildingType.Material;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.feature.RoofShape;

/** What every part of one roof is built with. */
record Roofer(MeshBuilder mesh, Building building, Style style, Dice dice, Function<Wall, Skin> walls, Skin trim) {
    private static final List<String> PLAIN_COATINGS = List.of("granite", "slate", "concrete", "silver");
    private static final Set<Material> SLOPING =
            EnumSet.of(Material.SLATES, Material.PANTILES, Material.SEAMS, Material.GLASS);

    private static final Set<Integer> VIVID = Stream.of(
                    Ramp.RED, Ramp.YELLOW, Ramp.GREEN, Ramp.TEAL, Ramp.BLUE, Ramp.PLUM)
            .map(Ramp::ordinal)
            .collect(Collectors.toSet());

    int level() {
        return mesh.level();
    }

    /** For the wing, whose owner has furnished it apart from the main roof. */
    Roofer behind() {
        return new Roofer(mesh, building, style, dice.on("wing"), walls, trim);
    }

    Skin wall() {
        return walls.apply(Wall.FRONT);
    }

    /** What a chimney is built of: the walls' own masonry, unless that is painted or glazed. */
    Skin stack() {
        return VIVID.contains(wall().paint() & 0xFF) ? Skin.of(Ramp.STUCCO).toned(-1) : wall();
    }

    BuildingType type() {
        return style.buildingType(building.type());
    }
    /** The same for houses that were built together. */
    Dice run() {
        return new Dice(building.look().run()).on("roof");
    }

    boolean has(Feature feature) {
        return type().has(feature, new Dice(building.look().run()), dice);
    }

    boolean isGarage() {
        return type().windows().contains(BuildingType.Window.OPEN_DECK);
    }
    /** Above the carriageway. */
    int eavePx() {
        return Grid.CURB_PX + building.elevation().eavePx();
    }

    int risePx() {
        return building.topPx() - eavePx();
    }
    /** The colour that this roof's woodwork and furniture are painted. */
    int paint() {
        return style.ramp(dice.on("paint").pick(type().paint()));
    }

    /** A run was roofed alike, but some of its owners have had theirs done again. */
    Skin slopes() {
        Cladding cladding = building.look().roof();
        int tone = 0;
        if (cladding == null) {
            List<Cladding> choices = new ArrayList<>();
            type().roofs()
                    .forEach((material, ramps) -> ramps.stream()
                            .filter(ramp -> SLOPING.contains(material))
                            .forEach(ramp -> choices.add(new Cladding(material, ramp))));
            Dice chooser = dice.on("renewed").chance(0.45) && building.walls().contains(Wall.PARTY) ? dice : run();
            boolean bulb =
                    building.roof().shape() == RoofShape.DOME || building.roof().shape() == RoofShape.ONION;
            cladding = bulb
                    ? new Cladding(Material.SEAMS, Ramp.TEAL.key())
                    : choices.isEmpty()
                            ? new Cladding(Material.SLATES, Ramp.SLATE.key())
                            : chooser.on("slopes").pick(choices);
            // Dark ramps have no steps to spare, and paint on tin is dull.
            int ramp = style.ramp(cladding.ramp());
            tone = ramp == Ramp.SLATE.ordinal() || ramp == Ramp.PLUM.ordinal()
                    ? 0
                    : ramp == Ramp.RED.ordinal() ? -1 : chooser.on("weathered").chance(0.7) ? -1 : 0;
        }
        boolean scalloped = building.roof().shape() == RoofShape.MANSARD
                && run().on("scales").chance(0.6);
        Drawing drawing = switch (cladding.material()) {
            case PANTILES, BRICK, GLAZED_TILES -> Covering.PANTILES;
            case SEAMS, SIDING, PANELS, COATING -> Covering.SEAMS;
            case GLASS -> Covering.GLAZING;
            case PLASTER -> Plain.PLAIN;
            default -> scalloped ? Covering.SCALES : Covering.SLATES;
        };
        return Skin.of(style.ramp(cladding.ramp())).toned(tone).with(drawing);
    }

    /** Rolls are laid along an axis, so a roof that is off the axes gets gravel. */
    Skin coating(Edge longest) {
        Cladding mapped =
                building.roof().shape() == RoofShape.FLAT ? building.look().roof() : null;
        List<String> ramps = type().roofs().getOrDefault(Material.COATING, List.of());
        int ramp = style.ramp(
                mapped != null ? mapped.ramp() : dice.on("coating").pick(ramps.isEmpty() ? PLAIN_COATINGS : ramps));
        Skin skin = Skin.of(ramp)
                .toned(
                        ramp == Ramp.IRON.ordinal()
                                ? 0
                                : isGarage() || dice.on("worn").chance(0.3) ? -2 : -1);
        if (ramp == Ramp.GRASS.ordinal()) {
            return skin.with(Membrane.SEDUM);
        }
        if (mapped != null && mapped.material() == Material.GLASS) {
            return Skin.of(ramp).with(Covering.GLAZING);
        }
        boolean onAxis = longest.alongX() == 0 || longest.alongZ() == 0;
        return skin.with(
                !onAxis || isGarage() || dice.on("gravel").chance(0.2)
                        ? Membrane.GRAVEL
                        : longest.alongX() == 0 ? Membrane.ROLLS_ALONG_X : Membrane.ROLLS_ALONG_Z);
    }
}
