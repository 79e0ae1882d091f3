package org.rowhome.citygen.planning.prop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;

/** Plants woods, meadows and large lawns, whose trees are stored as groves. */
record Woods(Site site, PropMaker maker, boolean inTown) {
    private static final int GROVE_TEXELS = Grove.SIDE * Grove.SPACING_TEXELS;
    private static final int COPSE_TEXELS = 2 * Grove.SPACING_TEXELS;
    private static final double COPSE_SHARE = 0.06;
    /** How many times likelier a tree is in a copse. */
    private static final int COPSE_DENSITY = 30;

    /** Open grass with sidewalks all round it is a park in all but name. */
    Woods(Site site, PropMaker maker) {
        this(
                site,
                maker,
                site.block().borders().stream()
                        .allMatch(border -> border == Block.Border.STREET || border == Block.Border.LITTLE_STREET));
    }

    /** {@code wooded} has the extent of each kind of cover that is to be planted. */
    void plant(Map<Cover.Kind, Envelope> wooded) {
        Envelope area = new Envelope();
        wooded.values().forEach(area::expandToInclude);
        List<Polyline> edges = site.block().covers().stream()
                .flatMap(cover -> cover.shape().rings().stream())
                .toList();
        List<Prop> groves = new ArrayList<>();
        for (int column = Math.floorDiv((int) area.getMinX(), GROVE_TEXELS);
                column * GROVE_TEXELS < area.getMaxX();
                column++) {
            for (int row = Math.floorDiv((int) area.getMinY(), GROVE_TEXELS);
                    row * GROVE_TEXELS < area.getMaxY();
                    row++) {
                long mask = mask(column, row, wooded.keySet(), edges);
                if (mask != 0) {
                    groves.add(Grove.of(site.block().id(), column, row, mask));
                }
            }
        }
        site.props().addAll(groves);
    }

    /** Deep in a wood, one look at the ground does for the whole grove. */
    private long mask(int column, int row, Set<Cover.Kind> wooded, List<Polyline> edges) {
        Spot middle = new Spot(column * GROVE_TEXELS + GROVE_TEXELS / 2, row * GROVE_TEXELS + GROVE_TEXELS / 2);
        double reach = GROVE_TEXELS * 0.71;
        boolean even = edges.stream().noneMatch(edge -> edge.isWithin(middle.x(), middle.z(), reach));
        double evenShare = even
                ? share(middle, wooded)
                : wooded.stream().mapToDouble(this::share).max().orElseThrow();
        if (evenShare == 0) {
            return 0;
        }
        boolean open = even && site.hasRoom(middle, reach, reach);
        double scatter = Grove.SCATTER_TEXELS * Math.sqrt(2) + 4;
        long mask = 0;
        for (int bit = 0; bit < Grove.SIDE * Grove.SIDE; bit++) {
            Spot at = new Spot(
                    Grove.line(column * Grove.SIDE + bit % Grove.SIDE),
                    Grove.line(row * Grove.SIDE + bit / Grove.SIDE));
            double roll = maker.dice(at).unit() / (isInCopse(at) ? COPSE_DENSITY : 1);
            if (roll < evenShare
                    && (even || roll < share(at, wooded))
                    && (open || site.hasRoom(at, scatter, scatter + 20))) {
                mask |= 1L << bit;
            }
        }
        return mask;
    }

    /** How many of a grove's places have a tree on the ground at a spot. */
    private double share(Spot at, Set<Cover.Kind> wooded) {
        Cover.Kind kind = site.block().coverAt(at.x(), at.z()).orElse(null);
        return kind != null && wooded.contains(kind) ? share(kind) : 0;
    }

    private double share(Cover.Kind kind) {
        return kind == Cover.Kind.WOOD ? 0.9 : kind != Cover.Kind.MEADOW ? 0.25 : inTown ? 0.12 : 0.02;
    }

    private boolean isInCopse(Spot at) {
        return maker.dice(new Spot(Math.floorDiv(at.x(), COPSE_TEXELS), Math.floorDiv(at.z(), COPSE_TEXELS)))
                .on("copse")
                .chance(COPSE_SHARE);
    }
}
