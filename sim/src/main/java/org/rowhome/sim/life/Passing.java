package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.math.Vector2D;
import org.rowhome.citygen.model.figure.Person;

/**
 * Makes walkers who meet step round each other. It looks only at where they all are at one moment, so the result still
 * follows from the clock, and it changes smoothly with their places.
 */
final class Passing {
    private static final double APART_TEXELS = 8.5;
    /** They start to give way at this distance. */
    private static final double WARY_TEXELS = 14;
    /** From a walker to the middle of their dog or pram. */
    private static final double LED_TEXELS = 14;

    private static final double MEETING_TEXELS = WARY_TEXELS + 2 * LED_TEXELS;
    private static final int ROUNDS = 4;

    /** Nobody farther off than this changes where a walker goes. */
    static final int INFLUENCE_TEXELS = (int) (ROUNDS * MEETING_TEXELS);

    /** The ground that a walker takes: one disc, or two with what they lead. */
    private record Body(Vector2D forward, List<Coordinate> discs) {
        static Body of(Walker walker) {
            Coordinate at = walker.at();
            Vector2D forward = walker.forward();
            Person.Gear gear = walker.role().gear();
            return new Body(
                    forward,
                    gear == Person.Gear.DOG || gear == Person.Gear.PRAM
                            ? List.of(at, forward.multiply(LED_TEXELS).translate(at))
                            : List.of(at));
        }
    }

    private Passing() {}

    /** In the same order. */
    static List<Walker> settle(List<Walker> wanted) {
        List<Walker> walkers = new ArrayList<>(wanted);
        List<Body> bodies = new ArrayList<>(wanted.stream().map(Body::of).toList());
        List<int[]> pairs = pairs(bodies);
        for (int round = 0; round < ROUNDS; round++) {
            Map<Integer, Vector2D> pushes = new HashMap<>();
            for (int[] pair : pairs) {
                Vector2D push = push(bodies.get(pair[0]), bodies.get(pair[1]), round == 0 ? WARY_TEXELS : APART_TEXELS);
                if (push.lengthSquared() > 0) {
                    pushes.merge(pair[0], push, Vector2D::add);
                    pushes.merge(pair[1], push.negate(), Vector2D::add);
                }
            }
            pushes.forEach((i, push) -> {
                Vector2D forward = bodies.get(i).forward();
                walkers.set(i, walkers.get(i).shifted(push.dot(forward), push.dot(forward.rotateByQuarterCircle(1))));
                bodies.set(i, Body.of(walkers.get(i)));
            });
        }
        return walkers;
    }

    /** Those who are near each other, in an order that does not depend on who else is there. */
    private static List<int[]> pairs(List<Body> bodies) {
        List<Coordinate> places =
                bodies.stream().map(body -> body.discs().getFirst()).toList();
        List<Integer> fromWest = IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> places.get(i).x))
                .toList();
        List<int[]> pairs = new ArrayList<>();
        for (int i = 0; i < fromWest.size(); i++) {
            Coordinate one = places.get(fromWest.get(i));
            for (int j = i + 1; j < fromWest.size() && places.get(fromWest.get(j)).x - one.x < MEETING_TEXELS; j++) {
                if (Math.abs(places.get(fromWest.get(j)).y - one.y) < MEETING_TEXELS) {
                    pairs.add(new int[] {fromWest.get(i), fromWest.get(j)});
                }
            }
        }
        return pairs;
    }

    /** The first one's half of the room that two need, which grows from nothing at a distance of {@code fromTexels}. */
    private static Vector2D push(Body one, Body other, double fromTexels) {
        Vector2D push = new Vector2D();
        for (Coordinate mine : one.discs()) {
            for (Coordinate theirs : other.discs()) {
                Vector2D away = new Vector2D(theirs, mine);
                if (away.length() < fromTexels) {
                    Vector2D direction = away.length() == 0 ? one.forward().rotateByQuarterCircle(1) : away.normalize();
                    push = push.add(direction.multiply(APART_TEXELS / 2 * (1 - away.length() / fromTexels)));
                }
            }
        }
        return push;
    }
}
