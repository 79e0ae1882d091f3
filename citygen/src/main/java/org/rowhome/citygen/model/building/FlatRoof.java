package org.rowhome.citygen.model.building;

import java.util.Collections;
import java.util.Comparator;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.style.Ramp;

/** A coated roof inside a parapet, with a chimney. */
final class FlatRoof {
    private static final int PARAPET_PX = 6;

    private FlatRoof() {}

    static void build(MeshBuilder mesh, Building building, Finishes finishes) {
        int deck = building.topPx() - PARAPET_PX;
        Rim.build(
                mesh,
                building.footprint(),
                deck,
                building.topPx(),
                new Rim.Skins(finishes.roof(), finishes.roof().with(Plain.PLAIN), Skin.of(Ramp.CONCRETE)));
        Edge longest = Collections.max(building.footprint().edges(), Comparator.comparingDouble(Edge::length));
        if (mesh.level() < 3 && longest.length() > 64) {
            Frame chimney = Frame.of(mesh, longest, deck)
                    .moved(finishes.dice().on("chimney").between(16, (int) longest.length() - 32), 0, -10);
            chimney.box(finishes.wall(), 0, 14, 0, 24, 0, 8);
            chimney.box(Skin.of(Ramp.CONCRETE), -1, 15, 24, 26, -1, 9);
            chimney.box(Skin.of(Ramp.EARTH), 3, 7, 26, 32, 2, 6);
        }
    }
}
