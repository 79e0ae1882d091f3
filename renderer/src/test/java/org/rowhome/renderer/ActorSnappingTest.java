package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.Actor;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;

class ActorSnappingTest extends StudioFixture {

    /** In the home view an odd X + Z, or an X - Z that ends in a half, is exactly between two pixels. */
    @ParameterizedTest
    @CsvSource({"0, 1", "0.5, 0", "0.75, 0.25"})
    void aMoverThatHoversOnAPixelBoundaryNeverFlickers(double east, double south) {
        Car car = parkedCar();
        double x = 2 * Math.rint(car.x() / 2) + east;
        double z = 2 * Math.rint(car.z() / 2) + south;
        byte[] rest = draw(car, new Actor(car.vehicle(), x, 0, z), 0, 0).indices();
        for (double tremble : new double[] {1e-9, -1e-9, 1e-3, -1e-3}) {
            assertThat(draw(car, new Actor(car.vehicle(), x + tremble, 0, z), 0, 0)
                            .indices())
                    .isEqualTo(rest);
        }
        assertThat(draw(car, new Actor(car.vehicle(), x + 1, 0, z), 0, 0).indices())
                .isNotEqualTo(rest);
    }

    @Test
    void aParkedCarKeepsItsPixelsWhenTheCameraPans() {
        Car car = parkedCar();
        Picture still = draw(car, car.actor(), 0, 0);
        assertThat(still.indices())
                .isNotEqualTo(
                        draw(car, new Actor(car.vehicle(), 1e6, 0, 0), 0, 0).indices());
        for (double[] pan : new double[][] {{1, 0}, {0.4, 1.3}, {23.7, 11}}) {
            Picture moved = draw(car, car.actor(), pan[0], pan[1]);
            int right = (int) Math.round(pan[0]);
            int down = (int) Math.round(pan[1]);
            for (int y = 0; y < still.height() - down; y++) {
                for (int x = 0; x < still.width() - right; x++) {
                    assertThat(moved.index(x, y)).isEqualTo(still.index(x + right, y + down));
                }
            }
        }
    }

    private static Car parkedCar() {
        City city = TestCities.sample();
        return new Life(city).parked(city.bounds().ground()).get(0);
    }

    /** One actor where a car is parked, with all that could hide it cut away. */
    private static Picture draw(Car at, Actor actor, double right, double down) {
        City city = TestCities.sample();
        Staging plain = Staging.of(city, ShotOptions.parse(Map.of()));
        Map<Long, Integer> flat = new HashMap<>();
        TestCities.all(city, Thing.class).forEach(thing -> flat.put(thing.id(), Grid.CURB_PX + 1));
        Camera camera = Camera.centredOn(
                ViewAngle.HOME,
                0,
                new Shot.Size(180, 120),
                Math.rint(at.x() - at.z()) + right,
                Math.rint((at.x() + at.z()) / 2) + down);
        return studio.take(
                new Staging(city, camera, new Cuts(flat), plain.mood(), List.of(actor), plain.effects()),
                camera.canvas());
    }
}
