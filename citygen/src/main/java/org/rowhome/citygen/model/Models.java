package org.rowhome.citygen.model;

import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.model.building.BuildingModel;
import org.rowhome.citygen.model.building.CapModel;
import org.rowhome.citygen.model.building.Finishes;
import org.rowhome.citygen.model.building.Shell;
import org.rowhome.citygen.model.ground.BlockModel;
import org.rowhome.citygen.model.ground.BridgeModel;
import org.rowhome.citygen.model.ground.RoadModel;
import org.rowhome.citygen.model.ground.WaterModel;
import org.rowhome.citygen.model.prop.PropModel;
import org.rowhome.citygen.model.roof.RoofModel;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.plan.Water;
import org.rowhome.ingest.feature.RoofShape;

/** The mesh of each thing in a city. Thread-safe. */
public record Models(City city) {
    /** The levels from which nothing stands on a flat roof, and on a pitched one. */
    private static final int BARE_DECK_LEVEL = 7;

    private static final int BARE_SLOPES_LEVEL = 5;

    /** {@code level} is how many times the density of 16 texels per metre is halved. */
    public Mesh mesh(Thing thing, int level) {
        return merged(List.of(thing), level);
    }

    /** Several things that are near each other, as one mesh. */
    public Mesh merged(List<Thing> things, int level) {
        MeshBuilder mesh =
                things.isEmpty() ? new MeshBuilder(new Spot(0, 0), level) : builder(things.getFirst(), level);
        for (Thing thing : things) {
            build(mesh, thing);
        }
        return mesh.build();
    }

    private void build(MeshBuilder mesh, Thing thing) {
        switch (thing) {
            case Building building ->
                BuildingModel.build(mesh, building, Finishes.pick(building, city.style(), city.dice(building)));
            case Block block -> BlockModel.build(mesh, block, city.style().streets(), city.dice(block));
            case Water water -> WaterModel.build(mesh, water);
            case Bridge bridge -> BridgeModel.build(mesh, bridge, city.style().streets());
            case Carriageway carriageway -> RoadModel.surface(mesh, carriageway);
            case Street street -> RoadModel.street(mesh, street, city.style(), city.dice(street));
            case Prop prop -> PropModel.build(mesh, prop, city);
        }
    }

    /** What closes a building that has lost everything above a cut. Its heights are clamped to the cut when drawn. */
    public Mesh cap(Building building, int level) {
        MeshBuilder mesh = builder(building, level);
        CapModel.build(mesh, building, city.dice(building));
        return mesh.build();
    }

    /** A building's {@link Shell} and its bare roof. */
    public List<Mesh> shell(Building building) {
        Finishes finishes = Finishes.pick(building, city.style(), city.dice(building));
        MeshBuilder walls = builder(building, 0);
        Shell.build(walls, building, finishes);
        boolean flat =
                building.roof().shape() == RoofShape.FLAT && building.look().steeplePx() == 0;
        MeshBuilder roof = builder(building, flat ? BARE_DECK_LEVEL : BARE_SLOPES_LEVEL);
        RoofModel.build(roof, building, city.style(), finishes.dice(), finishes::facing, finishes.trim());
        return List.of(walls.build(), roof.build());
    }

    private static MeshBuilder builder(Thing thing, int level) {
        Box bounds = thing.bounds();
        return new MeshBuilder(new Spot(bounds.minX(), bounds.minZ()), level);
    }
}
