package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.feature.ShopKind;
import org.rowhome.renderer.image.Png;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.Subject;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.play.Player;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/**
 * A walk through the sample city on the display that it is given. Arguments: a folder for the viewer's memory and,
 * optionally, one in which to leave a picture of every frame.
 */
public final class Tour {
    private final City city = TestCities.sample();
    private final Terrain terrain = new Terrain(city);
    private final Game game;
    private final Pilot pilot;
    private int frames;

    private Tour(Viewer viewer, Optional<Path> pictures) {
        game = viewer.game();
        pilot = new Pilot(viewer, () -> {
            String name = String.format(Locale.ROOT, "%04d.png", frames++);
            pictures.ifPresent(folder ->
                    AtomicFile.write(folder.resolve(name), out -> out.write(Png.encode(viewer.picture(camera -> camera), 1))));
        });
    }

    public static void main(String[] args) {
        Optional<Path> pictures = Stream.of(args).skip(1).map(Path::of).findFirst();
        Shot shot = ShotOptions.parse(
                pictures.isPresent() ? Map.of("size", "480x270") : Map.of("size", "240x136", "scale", "1"));
        Memory memory = new Memory(Path.of(args[0]));
        Player.Saved left;
        try (Viewer viewer = Viewer.open(TestCities::sample, shot, memory)) {
            Tour tour = new Tour(viewer, pictures);
            tour.home();
            tour.street();
            tour.drive();
            tour.shops();
            tour.subway();
            left = viewer.game().player().saved();
        }
        assertThat(memory.player(TestCities.sample())).contains(left);
        assertThat(memory.settings().options()).containsEntry("time", "18:00");
        System.out.println("toured");
    }

    private void home() {
        pilot.frames(4);
        Interior house = (Interior) here().indoors();
        pilot.walkTo(terrain, Footing.in(house, 1, house.standingRoom()));
        assertThat(here().storey()).isEqualTo(1);
        assertThat(game.cuts().heightPx(house.building()))
                .isBetween(house.storeys().floorPx(1), house.storeys().floorPx(1) + 20);
        passed("upstairs");
        pilot.walkTo(
                terrain,
                terrain.groundNear(Subject.near(city, new Place(Place.Kind.NAME, "", house.doorstep()), ViewAngle.HOME))
                        .orElseThrow());
        pilot.frames(12);
        assertThat(here().indoors()).isNull();
        assertThat(game.reveal().spotlight()).isNull();
        passed("out of the house");
    }

    private void street() {
        Spot corner = Subject.near(city, city.summary().home(), ViewAngle.HOME);
        pilot.walkTo(terrain, terrain.groundNear(corner).orElseThrow());
        passed("along the street");
        int stubs = 0;
        for (int turn = 1; turn <= 4; turn++) {
            pilot.press("e");
            pilot.frames(8);
            assertThat(game.orbit().angle().yawDegrees()).isEqualTo(45 + 45 * turn);
            Map<Long, Integer> wanted =
                    Obstructions.of(city, here().spot(), game.orbit().angle()).heightsPx();
            for (Building building : TestCities.all(city, Building.class)) {
                if (wanted.containsKey(building.id())) {
                    assertThat(game.cuts().heightPx(building))
                            .as("down as the turn ends")
                            .isEqualTo(Obstructions.STUB_PX);
                    stubs++;
                }
            }
        }
        assertThat(stubs).isPositive();
        passed("through turns, behind a row");
        Footing before = here();
        pilot.press("m");
        pilot.click(110, 80);
        assertThat(here().distance(before.spot())).isGreaterThan(100);
        passed("across the map");
    }

    private void drive() {
        Car car = new Life(city)
                .parked(city.bounds().ground()).stream()
                        .min(Comparator.comparingDouble(
                                each -> city.summary().home().at().distance(Spot.nearest(each.x(), each.z()))))
                        .orElseThrow();
        game.travel(Spot.nearest(car.x(), car.z()));
        for (String key : List.of("w", "a", "s", "s", "d", "d", "w", "w")) {
            pilot.frames(1);
            if (game.offer().isEmpty()) {
                pilot.hold(Set.of(key));
                pilot.frames(3);
                pilot.hold(Set.of());
            }
        }
        pilot.press("y");
        assertThat(game.offer().orElseThrow().words()).isEqualTo("get out");
        Spot start = here().spot();
        double farthest = 0;
        for (String key : List.of("w", "s")) {
            pilot.hold(Set.of(key));
            pilot.frames(15);
            farthest = Math.max(farthest, here().distance(start));
        }
        pilot.hold(Set.of());
        assertThat(farthest).isGreaterThan(8);
        pilot.press("y");
        assertThat(game.offer().map(Game.Offer::words)).isNotEqualTo(Optional.of("get out"));
        passed("in and out of a car");
    }

    private void shops() {
        game.restore(new Player.Saved(here().spot(), null, 0, game.player().look(), 3));
        buyAt(ShopKind.CAFE, ShopKind.GROCERY);
        assertThat(game.player().health()).isGreaterThan(3);
        Look before = game.player().look();
        buyAt(ShopKind.BOUTIQUE, ShopKind.THRIFT);
        Look dressed = game.player().look();
        assertThat(dressed).isNotEqualTo(before).extracting(Look::hair).isEqualTo(before.hair());
        buyAt(ShopKind.BARBER, ShopKind.SALON);
        assertThat(game.player().look())
                .isNotEqualTo(dressed)
                .extracting(Look::outfit)
                .isEqualTo(dressed.outfit());
    }

    private void buyAt(ShopKind... kinds) {
        Interior shop = TestCities.all(city, Building.class).stream()
                .flatMap(building -> terrain.interiors(building).stream())
                .filter(interior -> interior.shop()
                        .filter(front -> List.of(kinds).contains(front.kind()))
                        .isPresent())
                .findFirst()
                .orElseThrow();
        game.travel(shop.doorstep());
        pilot.walkTo(terrain, Footing.in(shop, 0, shop.floor(0).counter().customer()));
        pilot.frames(10);
        pilot.press("y");
        passed("a purchase at a " + shop.shop().orElseThrow().kind());
    }

    private void subway() {
        pilot.press("t");
        Station station = Station.under(TestCities.all(city, Prop.class).stream()
                .filter(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE)
                .findFirst()
                .orElseThrow());
        game.travel(station.axes().spot(0, Station.STAIRS.v1() + 16));
        pilot.walkTo(terrain, Footing.in(station, 0, station.standingRoom()));
        assertThat(game.cuts().underground()).isTrue();
        assertThat(game.offer().orElseThrow().words()).isEqualTo("take the train");
        passed("down to a platform");
    }

    private Footing here() {
        return game.player().footing();
    }

    private void passed(String step) {
        System.out.println("frame " + frames + ": " + step);
    }
}
