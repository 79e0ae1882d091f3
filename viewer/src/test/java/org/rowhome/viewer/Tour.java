package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.feature.ShopKind;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.Subject;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.play.Player;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/**
 * A walk by real keys, on the display that it is given. Arguments: a folder for the viewer's memory and, to film it, a
 * city or extract and the GIF to write.
 */
public final class Tour {
    private final City city;
    private final Terrain terrain;
    private final Game game;
    private final Pilot pilot;
    private boolean filming = true;
    private int frames;

    private Tour(Viewer viewer, Runnable shoot) {
        game = viewer.game();
        city = game.city();
        terrain = new Terrain(city);
        pilot = new Pilot(viewer, () -> {
            if (filming) {
                frames++;
                shoot.run();
            }
        });
    }

    public static void main(String[] args) throws IOException {
        boolean film = args.length > 1;
        City city = film ? Cities.load(Path.of(args[1]), GenerateOptions.defaults()) : TestCities.sample();
        Memory memory = new Memory(Path.of(args[0]));
        Player.Saved left;
        try (Viewer viewer =
                        Viewer.open(() -> city, ShotOptions.parse(Map.of("size", "240x136", "scale", "1")), memory);
                Film gif = film ? new Film(viewer, Path.of(args[2]), Pilot.FRAMES_PER_SECOND) : null) {
            Tour tour = new Tour(viewer, film ? gif::shoot : () -> {});
            tour.home();
            tour.street();
            tour.drive();
            tour.shops();
            tour.subway();
            tour.filming = false;
            tour.otherKeys(viewer, film);
            left = viewer.game().player().saved();
        }
        assertThat(memory.player(city)).contains(left);
        assertThat(memory.settings().options())
                .containsEntry("time", "18:00")
                .containsEntry("weather", "cloudy")
                .containsEntry("lens", "on");
        System.out.println("toured");
    }

    private void home() {
        Interior house = (Interior) here().indoors();
        pilot.frames(6);
        pilot.walkTo(terrain, Footing.in(house, 1, house.standingRoom()));
        assertThat(here().storey()).isEqualTo(1);
        assertThat(game.cuts().heightPx(house.building()))
                .isBetween(house.storeys().floorPx(1), house.storeys().floorPx(1) + 20);
        passed("upstairs");
        offCamera(() -> pilot.walkTo(terrain, Footing.in(house, 0, house.standingRoom())));
        pilot.walkTo(terrain, sidewalk(new Place(Place.Kind.NAME, "", house.doorstep())));
        pilot.frames(9);
        assertThat(here().indoors()).isNull();
        assertThat(game.reveal().spotlight()).isNull();
        passed("out of the house");
    }

    private void street() {
        Interior house = Entrances.home(city).orElseThrow();
        Spot start = here().spot();
        pilot.walkTo(
                terrain,
                sidewalk(new Place(
                        Place.Kind.NAME, "", house.axes().spot(house.door().centreTexels() + 130, -40))));
        assertThat(here().distance(start)).isGreaterThan(50);
        passed("along the street");
        List<Building> buildings = TestCities.all(city, Building.class);
        int swept = 0;
        for (int turn = 1; turn <= 8 && swept == 0; turn++) {
            Cuts before = game.cuts();
            pilot.press("e");
            pilot.frames(2);
            Cuts midway = game.cuts();
            pilot.frames(5);
            assertThat(game.orbit().angle().yawDegrees()).isEqualTo(45 + 45 * turn);
            for (Building building : buildings) {
                if (before.heightPx(building) == Cuts.UNCUT && midway.heightPx(building) != Cuts.UNCUT) {
                    assertThat(midway.heightPx(building)).isGreaterThan(Obstructions.STUB_PX);
                    assertThat(game.cuts().heightPx(building))
                            .as("down as the turn ends")
                            .isEqualTo(Obstructions.STUB_PX);
                    swept++;
                }
            }
        }
        assertThat(swept).isPositive();
        pilot.frames(8);
        passed("through a turn, behind a row");
        offCamera(() -> {
            while (game.orbit().destination().yawDegrees() > 45) {
                pilot.press("q");
            }
            pilot.frames(7);
        });
    }

    private void drive() {
        Spot home = city.summary().home().at();
        Envelope near = new Envelope(home.toCoordinate());
        near.expandBy(Grid.texels(100));
        List<Car> parked = new Life(city).parked(near);
        Car car = parked.stream()
                .filter(each -> parked.stream()
                        .noneMatch(other -> ahead(each, 80).distance(ahead(other, 0)) < 60
                                || ahead(each, 160).distance(ahead(other, 0)) < 60))
                .min(Comparator.comparingDouble(each -> home.distance(ahead(each, 0))))
                .orElseThrow();
        offCamera(() -> {
            game.travel(ahead(car, 0));
            pilot.approach(ahead(car, 0), () -> game.offer().isPresent());
        });
        pilot.frames(5);
        pilot.press("y");
        assertThat(game.isDriving()).isTrue();
        Spot start = here().spot();
        pilot.hold(Set.of("w"));
        pilot.frames(16);
        pilot.hold(Set.of("s"));
        pilot.frames(5);
        pilot.hold(Set.of());
        assertThat(here().distance(start)).isGreaterThan(60);
        pilot.press("y");
        assertThat(game.isDriving()).isFalse();
        passed("in and out of a car");
    }

    private void shops() {
        game.restore(new Player.Saved(here().spot(), null, 0, game.player().look(), 3));
        buyAt(ShopKind.CAFE);
        assertThat(game.player().health()).isEqualTo(7);
        pilot.frames(8);
        offCamera(() -> {
            for (ShopKind kind : List.of(ShopKind.BOUTIQUE, ShopKind.THRIFT, ShopKind.BARBER)) {
                Look before = game.player().look();
                buyAt(kind);
                assertThat(game.player().look().hair() != before.hair()).isEqualTo(kind == ShopKind.BARBER);
                assertThat(game.player().look().outfit() != before.outfit()).isEqualTo(kind != ShopKind.BARBER);
            }
        });
    }

    private void buyAt(ShopKind kind) {
        Interior shop = TestCities.all(city, Building.class).stream()
                .filter(building ->
                        building.shop().filter(front -> front.kind() == kind).isPresent())
                .map(building -> new Interior(building, city.dice(building)))
                .min(Comparator.comparingDouble(
                        each -> city.summary().home().at().distance(each.doorstep())))
                .orElseThrow();
        game.travel(shop.doorstep());
        pilot.walkTo(terrain, Footing.in(shop, 0, shop.floor(0).counter().customer()));
        pilot.frames(filming ? 12 : 1);
        pilot.press("y");
        passed("a purchase at a " + kind);
    }

    private void subway() {
        Spot home = city.summary().home().at();
        Station station = Entrances.stations(city, home, Grid.texels(1000))
                .min(Comparator.comparingDouble(each -> each.entrance().distance(home)))
                .orElseThrow();
        game.travel(station.axes().spot(0, Station.STAIRS.v1() + 16));
        pilot.walkTo(terrain, Footing.in(station, 0, station.standingRoom()));
        assertThat(game.cuts().underground()).isTrue();
        assertThat(game.offer().orElseThrow().words()).isEqualTo("take the train");
        pilot.press("y");
        pilot.frames(game.news().startsWith("Next stop") ? 24 : 0);
        passed("down to a platform");
    }

    private void otherKeys(Viewer viewer, boolean film) {
        Footing before = here();
        pilot.press("m");
        pilot.click(110, 80);
        assertThat(here().indoors()).isNull();
        assertThat(here().distance(before.spot())).isGreaterThan(100);
        pilot.hold(Set.of("u", "r"));
        pilot.frames(2);
        pilot.hold(Set.of());
        assertThat(game.orbit().angle().yawDegrees()).isGreaterThan(45);
        assertThat(game.orbit().angle().pitchDegrees()).isGreaterThan(30);
        pilot.press("space");
        assertThat(game.orbit().destination()).isEqualTo(ViewAngle.HOME);
        if (!film) {
            new Screens(viewer, pilot).tryEach();
        }
        pilot.press("equal");
        pilot.frames(7);
        assertThat(viewer.picture(camera -> camera).width())
                .as("twice the scale")
                .isEqualTo(120);
        List.of("t", "g", "l").forEach(pilot::press);
        if (!film) {
            pilot.press("F12");
        }
        passed("the map, the camera and the settings");
    }

    private static Spot ahead(Car car, int texels) {
        double radians = Math.toRadians(car.vehicle().headingDegrees());
        return Spot.nearest(car.x() + Math.cos(radians) * texels, car.z() + Math.sin(radians) * texels);
    }

    private Footing sidewalk(Place place) {
        return terrain.groundNear(Subject.near(city, place, ViewAngle.HOME)).orElseThrow();
    }

    private void offCamera(Runnable steps) {
        filming = false;
        steps.run();
        filming = true;
    }

    private Footing here() {
        return game.player().footing();
    }

    private void passed(String step) {
        System.out.println("frame " + frames + ": " + step);
    }
}
