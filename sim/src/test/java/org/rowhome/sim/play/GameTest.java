package org.rowhome.sim.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.model.room.RoomFigure;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.feature.ShopKind;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.life.Moment;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Pathfinder;
import org.rowhome.sim.walk.Terrain;

class GameTest {
    private static final double FRAME = 1 / 60.0;

    private final City city = TestCities.sample();
    private final Terrain terrain = new Terrain(city);
    private final List<Building> buildings = TestCities.all(city, Building.class);

    @Test
    void cutsForATurnStartWithItAndEndWithIt() {
        Game game = start(Starts.onSidewalk(city, terrain, city.summary().home(), ViewAngle.HOME));
        int fresh = 0;
        for (int turn = 0; turn < 8; turn++) {
            Cuts before = game.cuts();
            game.turn(1);
            play(game, Controls.NONE, 0.25);
            Cuts midway = game.cuts();
            assertThat(game.orbit().angle()).isNotEqualTo(game.orbit().destination());
            play(game, Controls.NONE, 0.27);
            assertThat(game.orbit().angle().yawDegrees()).isEqualTo(90 + 45 * turn);
            for (Building building : buildings) {
                if (before.heightPx(building) == Cuts.UNCUT && game.cuts().heightPx(building) != Cuts.UNCUT) {
                    assertThat(midway.heightPx(building)).isStrictlyBetween(Obstructions.STUB_PX, building.topPx());
                    assertThat(game.cuts().heightPx(building)).isEqualTo(Obstructions.STUB_PX);
                    fresh++;
                }
            }
            play(game, Controls.NONE, 2);
        }
        assertThat(fresh).isPositive();
    }

    @Test
    void spinningAndTiltingNeverMakeAHeightJump() {
        Game game = start(Starts.onSidewalk(city, terrain, city.summary().home(), ViewAngle.HOME));
        int moves = 0;
        for (int frame = 0; frame < 300; frame++) {
            Cuts before = game.cuts();
            game.update(new Controls(0, 0, false, 1, frame < 100 ? -1 : 1), FRAME);
            for (Building building : buildings) {
                int top = building.bounds().maxH();
                int change = Math.abs(
                        Math.min(top, game.cuts().heightPx(building)) - Math.min(top, before.heightPx(building)));
                assertThat(change).isLessThan(top / 12);
                moves += change;
            }
        }
        assertThat(moves).isPositive();
        assertThat(game.orbit().angle().pitchDegrees()).isEqualTo(90);
    }

    @Test
    void aRoomOpensAfterItsBuildingIsDownAndClosesOnLeaving() {
        Interior house = Entrances.home(city).orElseThrow();
        Game game = start(terrain.groundNear(house.axes()
                        .spot(house.door().centreTexels(), -house.door().stoopTexels() - 4))
                .orElseThrow());
        Footing street = game.player().footing();
        game.cutAway(false);
        play(game, Controls.NONE, 2);
        assertThat(game.actors(List.of())).noneMatch(actor -> actor.figure() instanceof RoomFigure);
        game.player().put(Footing.in(house, 0, house.entrance()));
        play(game, Controls.NONE, 0.6);
        assertThat(game.cuts().uncapped()).isEmpty();
        play(game, Controls.NONE, 0.25);
        assertThat(game.cuts().uncapped()).containsExactly(house.building().id());
        TreeSet<Double> steps = new TreeSet<>();
        for (int frame = 0; frame < 60; frame++) {
            game.update(Controls.NONE, FRAME);
            steps.add(game.reveal().spotlight().revealedTexels());
        }
        assertThat(steps).hasSizeBetween(4, 12);
        assertThat(house.outline().edges()).allMatch(wall -> wall.from().distance(house.entrance()) < steps.last());
        game.player().put(street);
        play(game, Controls.NONE, 1);
        assertThat(game.reveal().spotlight()).isNull();
        assertThat(game.actors(List.of()))
                .as("nobody indoors is drawn")
                .filteredOn(actor -> actor.figure() instanceof Person)
                .hasSize(1);
    }

    @Test
    void everyKindOfShopIsStaffedAndSellsItsOwnThing() {
        for (ShopKind kind : ShopKind.values()) {
            Interior shop = buildings.stream()
                    .flatMap(building -> terrain.interiors(building).stream())
                    .filter(each ->
                            each.shop().filter(front -> front.kind() == kind).isPresent())
                    .findFirst()
                    .orElseThrow();
            FloorPlan.Counter counter = shop.floor(0).counter();
            Game game = start(Footing.in(shop, 0, counter.customer()));
            game.player().heal(-6);
            Look before = game.player().look();
            assertThat(game.actors(List.of()))
                    .anyMatch(actor -> actor.figure() instanceof Person
                            && Spot.nearest(actor.x(), actor.z()).equals(counter.keeper()));
            game.offer().orElseThrow().take().run();
            Look after = game.player().look();
            assertThat(after.hair() != before.hair())
                    .as("hair at a " + kind)
                    .isEqualTo(kind == ShopKind.BARBER || kind == ShopKind.SALON);
            assertThat(after.outfit() != before.outfit())
                    .as("clothes at a " + kind)
                    .isEqualTo(kind == ShopKind.BOUTIQUE || kind == ShopKind.THRIFT);
            assertThat(game.player().health()).isEqualTo(after.equals(before) ? 8 : 4);
        }
    }

    @Test
    void everyDoorLeadsInAndItsStairsLeadUp() {
        int climbed = 0;
        for (Building building :
                buildings.stream().filter(each -> each.id() % 8 == 0).toList()) {
            for (Interior interior : terrain.interiors(building)) {
                int storey = Math.min(1, interior.storeys().count() - 1);
                assertThat(Pathfinder.find(
                                terrain,
                                terrain.groundNear(interior.doorstep()).orElseThrow(),
                                Footing.in(interior, storey, interior.standingRoom()),
                                20_000))
                        .as("into %s", building.id())
                        .isNotEmpty();
                climbed += storey;
            }
        }
        assertThat(climbed).isGreaterThan(5);
    }

    @Test
    void aWandererNeverGetsIntoABuildingExceptByItsDoor() {
        Game game = start(Starts.atHome(city, terrain, ViewAngle.HOME));
        Random random = new Random(11);
        for (int leg = 0; leg < 150; leg++) {
            play(game, new Controls(random.nextInt(3) - 1, random.nextInt(3) - 1, true, 0, 0), 0.5);
            Footing at = game.player().footing();
            assertThat(buildings)
                    .filteredOn(building ->
                            building.standsOnGround() && building.footprint().contains(at.x(), at.z()))
                    .allMatch(building -> at.indoors() instanceof Station
                            || (at.indoors() instanceof Interior inside
                                    && inside.building().equals(building)));
        }
        assertThat(game.player().walkedMetres()).isGreaterThan(100);
    }

    @Test
    void trafficWaitsForThePlayerAndThenDrivesOn() {
        Life life = new Life(city);
        Envelope everywhere = city.bounds().ground();
        Car later = life.traffic(everywhere, at(2)).stream()
                .filter(car -> life.traffic(everywhere, at(0)).stream()
                        .anyMatch(early ->
                                early.id() == car.id() && Math.hypot(early.x() - car.x(), early.z() - car.z()) > 110))
                .findFirst()
                .orElseThrow();
        Game game = start(new Footing(later.x(), 0, later.z(), null));
        game.liveIn(at(0));
        Supplier<Double> nearest =
                () -> game
                        .actors(life.traffic(everywhere, at(game.clock())).stream()
                                .map(Car::actor)
                                .toList())
                        .stream()
                        .filter(actor -> actor.figure() instanceof Vehicle vehicle
                                && vehicle.kind() == later.vehicle().kind()
                                && vehicle.paint() == later.vehicle().paint())
                        .map(actor -> Math.hypot(actor.x() - later.x(), actor.z() - later.z()))
                        .min(Double::compare)
                        .orElse(Double.MAX_VALUE);
        play(game, Controls.NONE, 4);
        assertThat(nearest.get()).isBetween(36.0, 100.0);
        assertThat(game.player().health()).isEqualTo(Player.FULL_HEALTH);
        game.travel(Spot.nearest(later.x(), later.z()));
        double closest = Double.MAX_VALUE;
        for (int step = 0; step < 30; step++) {
            play(game, Controls.NONE, 0.1);
            closest = Math.min(closest, nearest.get());
        }
        assertThat(closest).as("it passes where the player stood").isLessThan(12);
    }

    @Test
    void crashesCostHealthButNeverTheLastOfIt() {
        Spot home = city.summary().home().at();
        Car parked = new Life(city)
                .parked(home.within(1600)).stream()
                        .min(Comparator.comparingDouble(car -> home.distance(Spot.nearest(car.x(), car.z()))))
                        .orElseThrow();
        Game game = start(new Footing(parked.x(), parked.heightPx(), parked.z(), null));
        game.liveIn(at(0));
        game.update(Controls.NONE, FRAME);
        game.offer().orElseThrow().take().run();
        assertThat(game.isDriving()).isTrue();
        Random random = new Random(3);
        for (int second = 0; second < 180; second++) {
            Controls controls = new Controls(random.nextInt(3) - 1, random.nextInt(3) == 0 ? 1 : -1, false, 0, 0);
            for (int frame = 0; frame < 15; frame++) {
                game.update(controls, 0.1);
            }
        }
        assertThat(game.player().health()).isOne();
    }

    @Test
    void aTrainGoesToAnotherStationWhoseStairsLeadToTheStreet() {
        City real = TestCities.reference();
        Terrain ground = new Terrain(real);
        Station from = Entrances.stations(
                        real, Gazetteer.find(real, "Market & 11th").at(), 1600)
                .findFirst()
                .orElseThrow();
        Game game = new Game(real, ground, Footing.in(from, 0, from.standingRoom()), ViewAngle.HOME, 0, true);
        assertThat(game.cuts().underground()).isTrue();
        game.offer().orElseThrow().take().run();
        play(game, Controls.NONE, 6);
        Station to = (Station) game.player().footing().indoors();
        assertThat(to.name()).isNotEqualTo(from.name());
        assertThat(Pathfinder.find(
                        ground,
                        game.player().footing(),
                        ground.groundNear(to.axes().spot(0, Station.STAIRS.v1() + 12))
                                .orElseThrow(),
                        20_000))
                .isNotEmpty();
    }

    @Test
    void aSavedPlayerResumesOnTheSameFloorOfTheSameHouse() {
        Interior house = Entrances.home(city).orElseThrow();
        Footing upstairs = Footing.in(house, 1, house.standingRoom());
        assertThat(Starts.resumed(city, terrain, start(upstairs).player().saved()))
                .contains(upstairs);
    }

    private static Moment at(double clock) {
        return new Moment(clock, 15, false, false, 12);
    }

    private Game start(Footing at) {
        return new Game(city, terrain, at, ViewAngle.HOME, 0, true);
    }

    private static void play(Game game, Controls controls, double seconds) {
        for (int frame = 0; frame < Math.round(seconds / FRAME); frame++) {
            game.update(controls, FRAME);
        }
    }
}
