package org.rowhome.sim.life;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Critter;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.sim.Headings;

/** The spots of one block where a {@link Pastime} has room: at most one in each square of a grid that is fixed to the world. */
final class Haunts {
    private static final int SQUARE_TEXELS = 104;
    private static final int TRIES = 4;
    private static final Memo<Haunts> BY_BLOCK = new Memo<>(512);

    private record Haunt(Pastime pastime, Dice dice, Spot at) {}

    private final Block block;
    private final Sidewalks sidewalks;
    private final List<Cover> grounds;
    private final Envelope open = new Envelope();
    private final Map<Spot, Optional<Haunt>> bySquare = new ConcurrentHashMap<>();

    private Haunts(Block block, Sidewalks sidewalks) {
        this.block = block;
        this.sidewalks = sidewalks;
        grounds = block.covers().stream()
                .filter(cover -> !Pastime.on(cover.kind()).isEmpty())
                .toList();
        grounds.forEach(cover -> open.expandToInclude(cover.shape().envelope()));
    }

    static Haunts of(City city, Block block) {
        return BY_BLOCK.get(city, block.id(), () -> new Haunts(block, new Sidewalks(city, block)));
    }

    /** Nobody walks on a block that has neither lamps nor more than a couple of buildings. */
    static boolean isPeopled(Block block) {
        return block.props().stream().anyMatch(prop -> prop.kind() == Prop.Kind.LAMP)
                || block.buildings().size() > 2;
    }

    Sidewalks sidewalks() {
        return sidewalks;
    }

    void add(Crowd crowd) {
        Dice dice = crowd.city().dice(block).on("haunts");
        for (Edge nook : sidewalks.nooks()) {
            Spot at = nook.from();
            if (crowd.isNear(at, Pastime.WIDEST_TEXELS)) {
                Dice here = dice.on(at.x()).on(at.z());
                if (crowd.isOut(here, 0.3)) {
                    Pastime.chat(crowd, here, at, Headings.of(nook.alongX(), nook.alongZ()), 2);
                } else if (crowd.isOut(here.on("birds"), 0.4) && crowd.moment().isDay()) {
                    for (int i = -1; i <= 1; i++) {
                        Wildlife.forage(crowd, Critter.Kind.PIGEON, here.on(i), nook.at(i * 8, 0), 3);
                    }
                }
            }
        }
        Envelope seen = open.intersection(crowd.area());
        for (int x = square(seen.getMinX()); !seen.isNull() && x <= square(seen.getMaxX()); x++) {
            for (int z = square(seen.getMinY()); z <= square(seen.getMaxY()); z++) {
                bySquare.computeIfAbsent(
                                new Spot(x, z),
                                square -> find(dice.on(square.x()).on(square.z()), square))
                        .ifPresent(haunt -> haunt.pastime().play(crowd, haunt.dice(), haunt.at()));
            }
        }
    }

    /** A scene stays inside its square, so only the squares that an area touches can show in it. */
    private Optional<Haunt> find(Dice square, Spot index) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Dice dice = square.on(attempt);
            Spot at = new Spot(
                    index.x() * SQUARE_TEXELS
                            + dice.on("x").between(Pastime.WIDEST_TEXELS, SQUARE_TEXELS - Pastime.WIDEST_TEXELS),
                    index.z() * SQUARE_TEXELS
                            + dice.on("z").between(Pastime.WIDEST_TEXELS, SQUARE_TEXELS - Pastime.WIDEST_TEXELS));
            List<Pastime> choices =
                    grounds.stream().anyMatch(cover -> cover.shape().contains(at.x(), at.z()))
                            ? block.coverAt(at.x(), at.z()).map(Pastime::on).orElse(List.of())
                            : List.of();
            if (!choices.isEmpty()) {
                Pastime pastime = square.on("pastime").pick(choices);
                int radius = pastime.radiusTexels();
                if (open.contains(new Envelope(at.x() - radius, at.x() + radius, at.z() - radius, at.z() + radius))
                        && sidewalks.isAside(at, radius)
                        && sidewalks.ground().isOutdoors(at)) {
                    return Optional.of(new Haunt(pastime, dice, at));
                }
            }
        }
        return Optional.empty();
    }

    private static int square(double texels) {
        return (int) Math.floor(texels / SQUARE_TEXELS);
    }
}
