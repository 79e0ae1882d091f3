package org.rowhome.sim.walk;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a way on foot by trying real steps, so that a path it returns can be walked. */
public final class Pathfinder {
    private static final int STEP_TEXELS = 4;
    private static final int NEAR_TEXELS = 5;

    private record Node(Footing at, @Nullable Node before, double walked, double estimate) {}

    private record Square(long x, long level, long z) {}

    private Pathfinder() {}

    /** Every step from the start to within a few texels of the goal; empty if none is found within {@code maxSteps} tries. */
    public static List<Footing> find(Terrain terrain, Footing start, Footing goal, int maxSteps) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::estimate));
        Set<Square> seen = new HashSet<>();
        open.add(new Node(start, null, 0, 0));
        for (int tries = 0; tries < maxSteps && !open.isEmpty(); tries++) {
            Node node = open.remove();
            if (node.at().distance(goal.spot()) <= NEAR_TEXELS
                    && Math.abs(node.at().heightPx() - goal.heightPx()) < 8) {
                List<Footing> path = new ArrayList<>();
                for (Node step = node; step != null; step = step.before()) {
                    path.add(step.at());
                }
                return List.copyOf(path.reversed());
            }
            for (int i = 0; i < 8; i++) {
                Footing next = terrain.move(
                        node.at(),
                        STEP_TEXELS * StrictMath.cos(i * Math.PI / 4),
                        STEP_TEXELS * StrictMath.sin(i * Math.PI / 4),
                        List.of());
                if (seen.add(new Square(
                        Math.round(next.x() / 3), Math.round(next.heightPx() / 24), Math.round(next.z() / 3)))) {
                    double left = next.distance(goal.spot()) + Math.abs(next.heightPx() - goal.heightPx());
                    open.add(new Node(next, node, node.walked() + STEP_TEXELS, node.walked() + 2 * left));
                }
            }
        }
        return List.of();
    }
}
