package org.rowhome.renderer;

import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.GridTransform;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.light.Burst;
import org.rowhome.renderer.light.Effects;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.room.Spotlight;

/** A small scene with its own colours, tiles and meshes, so that only the renderer can change its pictures. */
final class Diorama {
    private static final long HOUSE = 1;
    private static final long ANNEX = 2;
    private static final long TREE = 3;
    private static final long LAMP = 4;
    private static final double[] UP = {0, 1, 0};

    private enum Art implements Drawing {
        PLAIN,
        BRICKS,
        WINDOW,
        LEAVES,
        WATER,
        LANTERN;

        @Override
        public Tile draw() {
            return switch (this) {
                case PLAIN -> new Tile(1, 1).fill(Ink.BASE);
                case BRICKS ->
                    new Tile(6, 4)
                            .fill(Ink.BASE.cell(1))
                            .row(0, 0, 6, Ink.BASE.tone(-1))
                            .bar(0, 1, 3, Ink.BASE.tone(-1));
                case WINDOW ->
                    new Tile(11, 20)
                            .fill(Ink.of(Ramp.WHITE))
                            .rect(1, 1, 9, 18, Ink.of(Ramp.GLASS).tone(-2).with(Ink.Flag.WINDOW))
                            .bar(5, 0, 20, Ink.of(Ramp.WHITE));
                case LEAVES ->
                    new Tile(20, 16)
                            .rect(0, 4, 20, 8, Ink.BASE.with(Ink.Flag.FOLIAGE))
                            .rect(4, 0, 12, 16, Ink.BASE.with(Ink.Flag.FOLIAGE))
                            .rect(6, 9, 6, 4, Ink.BASE.tone(1).with(Ink.Flag.FOLIAGE))
                            .dot(9, 5, Ink.CLEAR);
                case WATER -> new Tile(1, 1).fill(Ink.BASE.with(Ink.Flag.WATER));
                case LANTERN -> new Tile(4, 5).fill(Ink.BASE.with(Ink.Flag.GLOWS));
            };
        }
    }

    enum Cart implements Figure {
        PLAIN,
        /** Looks the same, but has a speck far above the picture. */
        NEVER_HIDDEN;

        @Override
        public void build(MeshBuilder mesh) {
            at(mesh, 0, 0).box(skin(Ramp.BLUE, Art.PLAIN), -9, 9, 2, 13, -5, 5);
            if (this == NEVER_HIDDEN) {
                at(mesh, 0, 0).top(skin(Ramp.BLUE, Art.PLAIN), -4, 4, 2000, -4, 4);
            }
        }

        @Override
        public List<Light> lights() {
            return List.of(new Light(9, 6, 0, 50, 1, 6, 0, 3));
        }
    }

    private record Store(Cell only) implements City.Store {
        @Override
        public Cell cell(int index) {
            return only;
        }

        @Override
        public List<Place> places(Place.Kind kind) {
            return List.of();
        }

        @Override
        public Map<String, List<String>> notices() {
            return Map.of();
        }
    }

    static final City CITY = city();

    private Diorama() {}

    static Studio studio() {
        return new Studio(() -> new Renderer(Diorama::mesh, pass -> {}));
    }

    /** {@code cut}, {@code flashing} and {@code burst} stand in for what a shot would look up in a real city. */
    static Staging staging(Shot shot, Set<String> extras) {
        Camera camera = Camera.aimedAt(shot, new Spot(0, 0), 24);
        Effects effects = new Effects(
                extras.contains("burst") ? List.of(new Burst(30, 70, 10, -0.4, 22, Ramp.RED)) : List.of(),
                extras.contains("flashing") ? Map.of(HOUSE, Ramp.RED) : Map.of(),
                extras.contains("room")
                        ? new Spotlight(
                                square(-10, 40, 0, 50), 0, 40, new Spot(0, 0), List.of(new Spot(15, 25)), 200, 1)
                        : null);
        Cuts cuts = extras.contains("cut") ? new Cuts(Map.of(HOUSE, 18, TREE, 30)) : Cuts.NONE;
        return new Staging(
                CITY, camera, cuts, Mood.of(CITY, shot), List.of(new Actor(Cart.PLAIN, 8.3, 0, 32.1)), effects);
    }

    private static City city() {
        Shape ground = square(-64, 64, -64, 64);
        List<Prop> props = List.of(
                prop(HOUSE, Prop.Kind.GROVE, 0, 0),
                prop(ANNEX, Prop.Kind.GROVE, 0, 0),
                prop(TREE, Prop.Kind.GROVE, 0, 0),
                prop(LAMP, Prop.Kind.LAMP, 30, 6));
        Block block =
                new Block(0, ground, Collections.nCopies(4, Block.Border.OPEN), List.of(), List.of(), List.of(), props);
        Cell cell = new Cell(List.of(), List.of(), List.of(block), List.of(), List.of());
        Summary summary = new Summary(
                0,
                new GridTransform(new LatLon(40, -75), 0),
                new GeoBox(-75.001, 39.999, -74.999, 40.001),
                ground,
                new Place(Place.Kind.NAME, "middle", new Spot(0, 0)),
                new TreeMap<>());
        return new City(summary, style(), List.of(cell.bounds()), new Store(cell));
    }

    private static Shape square(int west, int east, int north, int south) {
        return Shape.of((Polygon) Overlay.FACTORY.toGeometry(new Envelope(west, east, north, south)));
    }

    private static Prop prop(long id, Prop.Kind kind, int x, int z) {
        return new Prop(id, kind, new Spot(x, z), 50, 0, null, false);
    }

    /** Only the ramps matter to the renderer. */
    private static Style style() {
        Map<Ramp, Integer> bases = Map.of(
                Ramp.ASPHALT,
                0x808088,
                Ramp.BRICK,
                0xb05840,
                Ramp.STUCCO,
                0xd0b888,
                Ramp.SLATE,
                0x708090,
                Ramp.LEAF,
                0x58a040,
                Ramp.WATER,
                0x4080b0,
                Ramp.GLOW,
                0xffd070,
                Ramp.BLUE,
                0x4868c0,
                Ramp.RED,
                0xd04040,
                Ramp.BLOSSOM,
                0xf0a0c0);
        Map<String, List<String>> ramps = new HashMap<>();
        for (Ramp ramp : Ramp.values()) {
            int base = bases.getOrDefault(ramp, 0xc8d0d0);
            ramps.put(
                    ramp.key(),
                    IntStream.range(0, Ramp.STEPS)
                            .mapToObj(step -> IntStream.of(16, 8, 0)
                                    .mapToObj(shift -> HexFormat.of()
                                            .toHexDigits((byte) Math.min(255, (base >> shift & 255) * (step + 3) / 7)))
                                    .collect(Collectors.joining()))
                            .toList());
        }
        Style any = Styles.load(Styles.DEFAULT);
        return new Style(
                "diorama", ramps, any.streets(), any.infill(), any.buildings(), any.signs(), any.props(), any.life());
    }

    private static Mesh mesh(City city, List<Thing> things, int level) {
        MeshBuilder mesh = new MeshBuilder(new Spot(-64, -64), level);
        Frame front = at(mesh, -44, -12);
        for (Thing thing : things) {
            if (thing.id() == HOUSE) {
                house(front);
            } else if (thing.id() == ANNEX) {
                front.box(skin(Ramp.STUCCO, Art.PLAIN), 40, 64, 0, 30, -30, 0);
                front.ledge(skin(Ramp.WHITE, Art.PLAIN), 44, 60, 20, 22, 3);
            } else if (thing.id() == TREE) {
                tree(at(mesh, -40, 28));
            } else if (thing.id() == LAMP) {
                at(mesh, 30, 6).box(skin(Ramp.SLATE, Art.PLAIN), -1, 1, 0, 42, -1, 1);
                mesh.sprite(skin(Ramp.GLOW, Art.LANTERN), new double[] {30, 45, 6}, UP);
            } else {
                Frame ground = at(mesh, 0, 0);
                ground.top(skin(Ramp.ASPHALT, Art.PLAIN), -64, 64, 0, -64, 64);
                ground.top(skin(Ramp.WHITE, Art.PLAIN).onLayer(1), -20, 40, 0, 16, 18);
                ground.top(skin(Ramp.WATER, Art.WATER).onLayer(1), 34, 62, 0, -60, -10);
                ground.vent(Vent.Kind.STEAM, -16, 0, 52);
                ground.vent(Vent.Kind.FIRE, 50, 0, 34);
            }
        }
        return mesh.build();
    }

    private static void house(Frame front) {
        Skin bricks = skin(Ramp.BRICK, Art.BRICKS);
        front.box(bricks, 0, 40, 0, 56, -30, 0);
        front.face(bricks, 40, 56, 0, 40, 56, -30, 40, 70, -15);
        front.face(skin(Ramp.SLATE, Art.PLAIN), 0, 56, 0, 40, 56, 0, 40, 70, -15, 0, 70, -15);
        front.face(skin(Ramp.SLATE, Art.PLAIN), 40, 56, -30, 0, 56, -30, 0, 70, -15, 40, 70, -15);
        front.stamps(bricks.with(Art.WINDOW).onLayer(1), 7, 5, 3, 1, 13, 1);
        front.stamps(bricks.with(Art.WINDOW).onLayer(1), 7, 31, 3, 1, 13, 1);
        front.vent(Vent.Kind.SMOKE, 10, 70, -15);
    }

    private static void tree(Frame foot) {
        foot.box(skin(Ramp.WOOD, Art.PLAIN), -1, 1, 0, 30, -1, 1);
        for (double[] clump : new double[][] {{-7, 26, 5}, {7, 27, -5}, {4, 24, 5}, {0, 38, 0}}) {
            foot.mesh().sprite(skin(Ramp.LEAF, Art.LEAVES), foot.toPlan(clump.clone()), new double[] {
                clump[0], clump[1] - 22, clump[2]
            });
        }
    }

    private static Frame at(MeshBuilder mesh, int x, int z) {
        return new Frame(mesh, x, z, 1, 0, 0, 0);
    }

    private static Skin skin(Ramp ramp, Art art) {
        return new Skin(art, ramp.ordinal(), 0, 0);
    }
}
