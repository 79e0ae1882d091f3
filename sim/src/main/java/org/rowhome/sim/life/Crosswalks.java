package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;

/** Finds the {@link Crossing}s of a city, block by block. */
record Crosswalks(City city) {
    private static final Memo<List<Crossing>> BY_BLOCK = new Memo<>(512);
    private static final Memo<Optional<Crossing>> TOURS = new Memo<>(4096);

    /** Those whose people pass over a block. */
    List<Crossing> at(Block block) {
        return BY_BLOCK.get(city, block.id(), () -> crossings(block));
    }

    /** A crosswalk has two tours at a signal, and otherwise one. */
    private List<Crossing> crossings(Block block) {
        List<Crossing> crossings = new ArrayList<>();
        for (Cell cell : city.cells(block.curb().envelope(), box -> true)) {
            for (Street street : cell.streets()) {
                for (int tour = 0; tour < 4; tour++) {
                    Street.End end = tour < 2 ? street.start() : street.end();
                    boolean signalled = end.control() == Street.Control.SIGNAL;
                    if (end.crosswalk() && (signalled || tour % 2 == 0)) {
                        Edge span = Crossing.span(street, tour < 2, tour % 2 * 2 - 1);
                        Dice dice = city.dice(street).on(tour);
                        if (holds(block, span.from()) || holds(block, span.to())) {
                            TOURS.get(city, dice.id(), () -> tour(dice, span, signalled))
                                    .ifPresent(crossings::add);
                        }
                    }
                }
            }
        }
        return crossings;
    }

    private Optional<Crossing> tour(Dice dice, Edge span, boolean signalled) {
        return Crossing.startTick(span, signalled, Traffic.ticksOver(city, span))
                .flatMap(tick -> blockAt(span.from())
                        .flatMap(near -> blockAt(span.to())
                                .flatMap(far -> Crossing.of(
                                        dice,
                                        span,
                                        tick,
                                        Haunts.of(city, near).sidewalks(),
                                        Haunts.of(city, far).sidewalks()))));
    }

    private Optional<Block> blockAt(Spot at) {
        return city.blocks(new Envelope(at.toCoordinate())).stream()
                .filter(block -> holds(block, at) && Haunts.isPeopled(block))
                .findFirst();
    }

    private static boolean holds(Block block, Spot at) {
        return block.curb().contains(at.x(), at.z());
    }
}
