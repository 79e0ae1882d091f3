package org.rowhome.sim.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Run;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.feature.WayKind;
import org.rowhome.ingest.testing.TestFiles;

class TrafficTest {
    @ParameterizedTest
    @CsvSource({
        "philadelphia/center-city-east.osm.pbf, Spruce & 11th",
        "philadelphia/center-city-east.osm.pbf, Spruce & Broad",
        "philadelphia/center-city-east.osm.pbf, Market & 11th",
        "philadelphia/center-city-east.osm.pbf, Spruce & 4th",
        "world/pont-de-veyle.osm.gz,"
    })
    void forTenMinutesCarsKeepToTheirLanesAndApart(String extract, String place) {
        City city = TestCities.of(TestFiles.extract(extract));
        Life life = new Life(city);
        Envelope area = Places.round(city, place);
        List<Block> blocks = city.blocks(area);
        List<Street> streets = city.cells(area, box -> true).stream()
                .flatMap(cell -> cell.streets().stream())
                .filter(street -> street.bounds().ground().intersects(area))
                .toList();
        List<Car> parked = life.parked(area);
        Map<Long, Car> before = new HashMap<>();
        int driven = 0;
        for (Moment moment : Places.tenMinutes()) {
            List<Car> moving = life.traffic(area, moment);
            for (Car car : moving) {
                assertThat(isOnLand(car, blocks))
                        .as("%s is on land at %s", car, moment)
                        .isFalse();
                assertThat(Stream.concat(moving.stream(), parked.stream())
                                .filter(other -> other.id() != car.id() && overlap(car, other)))
                        .as("what %s runs through", car)
                        .isEmpty();
                Car was = before.get(car.id());
                if (was != null && !was.equals(car)) {
                    assertThat(Math.hypot(car.x() - was.x(), car.z() - was.z())).isLessThan(200 * Places.STEP_SECONDS);
                    driven += (int) streets.stream()
                            .filter(street -> drivesLawfully(street, was, car, moment))
                            .count();
                }
            }
            before.clear();
            moving.forEach(car -> before.put(car.id(), car));
            assertThat(before).hasSameSizeAs(moving);
        }
        assertThat(driven).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource({"config/styles/philadelphia.yaml, 1", "samples/london-style.yaml, -1"})
    void onTwoWayStreetsCarsKeepToTheStylesSide(String style, int side) {
        City city = Cities.load(
                TestFiles.extract("world/pont-de-veyle.osm.gz"),
                GenerateOptions.parse(Map.of("style", TestFiles.inProject(style).toString())));
        List<Edge> twoWay = TestCities.all(city, Street.class).stream()
                .filter(street -> street.lanes().stream()
                                .filter(lane -> lane.use() == Street.Use.DRIVE)
                                .map(Street.Lane::forward)
                                .distinct()
                                .count()
                        == 2)
                .flatMap(street -> street.centre().edges().stream())
                .toList();
        List<Double> rightOfCentre = new ArrayList<>();
        for (int clock = 0; clock < 60; clock++) {
            for (Car car : new Life(city).traffic(city.bounds().ground(), Places.afternoon(clock))) {
                double heading = Math.toRadians(car.vehicle().headingDegrees());
                for (Edge edge : twoWay) {
                    double x = car.x() - edge.from().x();
                    double z = car.z() - edge.from().z();
                    double along = x * edge.alongX() + z * edge.alongZ();
                    double right = z * edge.alongX() - x * edge.alongZ();
                    double way = Math.cos(heading) * edge.alongX() + Math.sin(heading) * edge.alongZ();
                    if (along > 160 && along < edge.length() - 160 && Math.abs(right) < 64 && Math.abs(way) > 0.95) {
                        rightOfCentre.add(right * way);
                    }
                }
            }
        }
        assertThat(rightOfCentre).hasSizeGreaterThan(50).allMatch(texels -> texels * side > 0);
    }

    /** Every slot of the timetable is filled, and all but bicycles count as the longest vehicle. */
    @ParameterizedTest
    @ValueSource(
            strings = {"philadelphia/center-city-east.osm.pbf", "world/monaco.osm.pbf", "world/london-city.osm.pbf"})
    void throughACycleNoTwoCarsInACityTouch(String extract) {
        City city = TestCities.of(TestFiles.extract(extract));
        List<Car> parked = new Life(city).parked(city.bounds().ground());
        List<Run> runs = Traffic.runs(city, city.bounds().ground());
        Function<Car, Polygon> body =
                car -> car.vehicle().running() && car.vehicle().kind() != Vehicle.Kind.BICYCLE
                        ? outline(car, Vehicle.LONGEST_TEXELS / 2 + 1, Vehicle.HALF_WIDTH_TEXELS)
                        : outline(car);
        SpatialIndex<Car> standing = new SpatialIndex<>(parked, TrafficTest::surroundings);
        List<String> touching = new ArrayList<>();
        for (double ticks = 0; ticks < SignalCycle.TICKS; ticks += 0.4) {
            List<Car> moving = new ArrayList<>();
            for (Run run : runs) {
                Traffic.add(city, run, ticks, 1, moving);
            }
            assertThat(moving).hasSizeGreaterThan(20);
            SpatialIndex<Car> driving = new SpatialIndex<>(moving, TrafficTest::surroundings);
            for (Car car : moving) {
                Stream.concat(driving.near(surroundings(car)).stream(), standing.near(surroundings(car)).stream())
                        .filter(other -> other.id() != car.id()
                                && Math.abs(other.heightPx() - car.heightPx()) < 40
                                && body.apply(car).intersects(body.apply(other)))
                        .forEach(other -> touching.add(car + " and " + other));
            }
        }
        assertThat(touching).isEmpty();
    }

    @Test
    void nearlyEveryLaneHasTraffic() {
        City city = TestCities.reference();
        Obstacles driven = new Obstacles();
        Traffic.runs(city, city.bounds().ground()).forEach(run -> driven.add(run.path(), 6));
        List<Street> streets = TestCities.all(city, Street.class).stream()
                .filter(street -> street.kind() != WayKind.ALLEY && street.widthTexels() >= Grid.texels(3.5))
                .toList();
        assertThat(shareDriven(streets, driven)).isGreaterThan(0.95);
        assertThat(shareDriven(
                        streets.stream()
                                .filter(street -> "Market Street".equals(street.name()))
                                .toList(),
                        driven))
                .isGreaterThan(0.97);
    }

    private static double shareDriven(List<Street> streets, Obstacles driven) {
        double all = 0;
        double used = 0;
        for (Street street : streets) {
            Route route = street.route();
            for (Street.Lane lane : street.lanes()) {
                if (lane.use() == Street.Use.DRIVE) {
                    Spot middle = route.at(route.length() / 2, lane.offsetTexels());
                    all += route.length();
                    used += driven.isClear(middle.x(), middle.z(), 1) ? 0 : route.length();
                }
            }
        }
        return used / all;
    }

    private static Envelope surroundings(Car car) {
        return new Envelope(car.x() - 42, car.x() + 42, car.z() - 42, car.z() + 42);
    }

    @Test
    void parkedCarsStandInTheCarriagewayOrACarPark() {
        City city = TestCities.sample();
        List<Car> parked = new Life(city).parked(city.bounds().ground());
        List<Block> blocks = TestCities.all(city, Block.class);
        assertThat(parked)
                .hasSizeGreaterThan(10)
                .allMatch(car -> !isOnLand(car, blocks)
                        || blocks.stream()
                                .anyMatch(block ->
                                        block.coverAt(car.x(), car.z()).equals(Optional.of(Cover.Kind.CAR_PARK))));
        assertThat(parked.stream().map(car -> car.vehicle().kind()).distinct()).hasSizeGreaterThan(3);
    }

    @Test
    void carParksFillAndNoTwoParkedCarsTouch() {
        City city = TestCities.reference();
        List<Car> parked = new Life(city).parked(city.bounds().ground());
        SpatialIndex<Car> index = new SpatialIndex<>(parked, car -> outline(car).getEnvelopeInternal());

        assertThat(parked).filteredOn(car -> car.heightPx() == Grid.CURB_PX).hasSizeGreaterThan(200);
        assertThat(parked.stream()
                        .filter(car -> index.near(outline(car).getEnvelopeInternal()).stream()
                                .anyMatch(other -> other.id() != car.id() && overlap(car, other))))
                .isEmpty();
    }

    @Test
    void aCarNeverRollsBackAndIsPerfectlyStillWhileItWaits() {
        City city = TestCities.reference();
        Envelope area = Places.round(city, "Spruce & 11th");
        Map<Long, Car> before = new HashMap<>();
        int waiting = 0;
        for (int frame = 0; frame < 90 * 60; frame++) {
            for (Car car : new Life(city).traffic(area, Places.afternoon(frame / 60.0))) {
                Car was = before.put(car.id(), car);
                if (was != null) {
                    double heading = Math.toRadians(car.vehicle().headingDegrees());
                    assertThat((car.x() - was.x()) * Math.cos(heading) + (car.z() - was.z()) * Math.sin(heading) < 0)
                            .as("%s rolls back", car)
                            .isFalse();
                    waiting += was.equals(car) ? 1 : 0;
                }
            }
        }
        assertThat(waiting).isGreaterThan(600);
    }

    /** Whether the move lies between a street's stop lines; if it does, asserts that it was a lawful one. */
    private static boolean drivesLawfully(Street street, Car was, Car car, Moment moment) {
        Route route = street.route();
        for (int i = 0; i + 1 < route.vertices(); i++) {
            Edge edge = new Edge(street.centre().spot(i), street.centre().spot(i + 1));
            double along = (car.x() - edge.from().x()) * edge.alongX()
                    + (car.z() - edge.from().z()) * edge.alongZ();
            double right = (car.x() - edge.from().x()) * edge.outX()
                    + (car.z() - edge.from().z()) * edge.outZ();
            double gone = (car.x() - was.x()) * edge.alongX() + (car.z() - was.z()) * edge.alongZ();
            double toStart = route.distanceTo(i) + along - street.start().stopLineTexels();
            double toEnd = route.length() - street.end().stopLineTexels() - route.distanceTo(i) - along;
            if (along < 0
                    || along > edge.length()
                    || Math.abs(right) > street.widthTexels() / 2.0
                    || Math.min(toStart, toEnd) < 26) {
                continue;
            }
            Street.Lane lane = Collections.min(
                    street.lanes(), Comparator.comparingDouble(other -> Math.abs(other.offsetTexels() - right)));
            boolean cycles = car.vehicle().kind() == Vehicle.Kind.BICYCLE;
            assertThat(lane.use())
                    .as("the lane of %s", car)
                    .isIn(Street.Use.DRIVE, cycles ? Street.Use.BIKE : Street.Use.DRIVE);
            assertThat(gone > 0).as("%s goes the way of %s", car, lane).isEqualTo(lane.forward());
            boolean noseOverLine = (lane.forward() ? toEnd : toStart) < 38;
            if (noseOverLine && (lane.forward() ? street.end() : street.start()).control() == Street.Control.SIGNAL) {
                assertThat(SignalCycle.aspect(SignalCycle.greenStart(edge.alongX(), edge.alongZ()), moment.ticks()))
                        .isNotEqualTo(SignalCycle.Aspect.RED);
            }
            return true;
        }
        return false;
    }

    private static boolean isOnLand(Car car, List<Block> blocks) {
        return car.heightPx() == 0
                && Stream.of(outline(car).getCoordinates())
                        .anyMatch(corner ->
                                blocks.stream().anyMatch(block -> block.curb().contains(corner.x, corner.y)));
    }

    private static boolean overlap(Car car, Car other) {
        return Math.hypot(car.x() - other.x(), car.z() - other.z()) < 90
                && outline(car).intersects(outline(other));
    }

    private static Polygon outline(Car car) {
        return outline(
                car,
                car.vehicle().kind().halfLengthTexels() + 1,
                car.vehicle().kind().halfWidthTexels());
    }

    /** With its bumpers, and with its corners cut off as the model's are. */
    private static Polygon outline(Car car, double halfLength, double halfWidth) {
        double heading = Math.toRadians(car.vehicle().headingDegrees());
        Coordinate[] corners = new Coordinate[9];
        Arrays.setAll(corners, i -> {
            boolean onFlank = (i + 1) % 4 < 2;
            double ahead = (i % 8 < 4 ? 1 : -1) * (halfLength - (onFlank ? 4 : 0));
            double right = ((i + 2) % 8 < 4 ? 1 : -1) * (halfWidth - (onFlank ? 0 : 1.5));
            return new Coordinate(
                    car.x() + ahead * Math.cos(heading) - right * Math.sin(heading),
                    car.z() + ahead * Math.sin(heading) + right * Math.cos(heading));
        });
        return Overlay.FACTORY.createPolygon(corners);
    }
}
