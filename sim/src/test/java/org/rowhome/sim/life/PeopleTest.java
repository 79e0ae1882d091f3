package org.rowhome.sim.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.model.figure.Critter;
import org.rowhome.citygen.model.figure.Dog;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.model.figure.Plaything;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;

class PeopleTest {
    @ParameterizedTest
    @ValueSource(strings = {"Spruce & 11th", "Market & 11th", "Spruce & Broad", "Spruce & 12th"})
    void forTenMinutesNobodyWalksThroughAWall(String place) {
        City city = TestCities.reference();
        Envelope area = Places.round(city, place);
        SpatialIndex<Shape> walls = new SpatialIndex<>(
                city.blocks(area).stream()
                        .flatMap(block -> block.buildings().stream())
                        .filter(Building::standsOnGround)
                        .map(Building::footprint)
                        .toList(),
                Shape::envelope);
        int walking = 0;
        int crossing = 0;
        for (Moment moment : Places.tenMinutes()) {
            for (Actor actor : new Life(city).people(area, moment, Cuts.NONE)) {
                if (!(actor.figure() instanceof Person person && person.pose() == Person.Pose.LEANING)) {
                    boolean indoors = walls.near(new Envelope(new Coordinate(actor.x(), actor.z()))).stream()
                            .anyMatch(wall -> wall.contains(actor.x(), actor.z()));
                    assertThat(indoors).as("%s is indoors", actor).isFalse();
                    walking++;
                    crossing += actor.heightPx() == 0 ? 1 : 0;
                }
            }
        }
        assertThat(walking).isGreaterThan(10_000);
        assertThat(crossing).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spruce & 11th", "Delancey & 4th", "Market & 11th", "Lombard & 7th"})
    void nobodyOnACrosswalkIsRunOver(String place) {
        City city = TestCities.reference();
        Life life = new Life(city);
        Envelope area = Places.round(city, place);
        int crossing = 0;
        for (Moment moment : Places.tenMinutes()) {
            List<Car> cars = life.traffic(area, moment);
            List<Actor> onRoad = life.people(area, moment, Cuts.NONE).stream()
                    .filter(person -> person.heightPx() == 0)
                    .toList();
            crossing += onRoad.size();
            assertThat(onRoad).noneMatch(person -> cars.stream().anyMatch(car -> isUnder(car, person)));
        }
        assertThat(crossing).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spruce & 11th", "Market & 11th", "Washington Square"})
    void hardlyAnyoneWalksThroughAnother(String place) {
        City city = TestCities.reference();
        Envelope area = Places.round(city, place);
        int close = 0;
        int merged = 0;
        for (Moment moment : Places.tenMinutes()) {
            List<Actor> people = new Life(city)
                    .people(area, moment, Cuts.NONE).stream()
                            .filter(actor -> actor.figure() instanceof Person && actor.heightPx() <= Grid.CURB_PX)
                            .toList();
            for (int i = 0; i < people.size(); i++) {
                for (Actor other : people.subList(0, i)) {
                    double apart = Math.hypot(
                            other.x() - people.get(i).x(),
                            other.z() - people.get(i).z());
                    close += apart < 12 ? 1 : 0;
                    merged += apart < 5 ? 1 : 0;
                }
            }
        }

        assertThat(close).isGreaterThan(500);
        assertThat(merged).isLessThanOrEqualTo(close / 200);
    }

    @Test
    void nearlyEveryCrosswalkLeavesTimeToCross() {
        City city = TestCities.reference();
        List<Boolean> crossable = new ArrayList<>();
        for (Street street : TestCities.all(city, Street.class)) {
            if (street.end().crosswalk()) {
                Edge span = Crossing.span(street, false, 1);
                crossable.add(Crossing.startTick(
                                span, street.end().control() == Street.Control.SIGNAL, Traffic.ticksOver(city, span))
                        .isPresent());
            }
        }
        assertThat(crossable).hasSizeGreaterThan(300).filteredOn(can -> !can).hasSizeLessThan(crossable.size() / 20);
    }

    private static boolean isUnder(Car car, Actor person) {
        double heading = Math.toRadians(car.vehicle().headingDegrees());
        double dx = person.x() - car.x();
        double dz = person.z() - car.z();
        return Math.abs(dx * Math.cos(heading) + dz * Math.sin(heading))
                        < car.vehicle().kind().halfLengthTexels() + 2
                && Math.abs(dz * Math.cos(heading) - dx * Math.sin(heading))
                        < car.vehicle().kind().halfWidthTexels() + 3;
    }

    @Test
    void aParkHasPicnicsAndAnimalsByDayAndNoPicnicInTheRain() {
        City city = TestCities.reference();
        Envelope park = Places.round(city, "Washington Square");
        Function<Moment, List<Figure>> figures = moment -> new Life(city)
                .people(park, moment, Cuts.NONE).stream().map(Actor::figure).toList();

        assertThat(figures.apply(Places.afternoon(0)))
                .hasAtLeastOneElementOfType(Plaything.class)
                .hasAtLeastOneElementOfType(Critter.class)
                .hasAtLeastOneElementOfType(Dog.class);
        assertThat(figures.apply(new Moment(0, 15, true, false, 12))).doesNotHaveAnyElementsOfTypes(Plaything.class);
    }

    @Test
    void theAreaOnlyPicksFromTheSameLife() {
        City city = TestCities.sample();
        Envelope part = Places.round(city, null);
        for (double clock : new double[] {0, 17.3, 86_400}) {
            List<Actor> all = new Life(city).actors(city.bounds().ground(), Places.afternoon(clock), 0, Cuts.NONE);
            assertThat(new Life(city).actors(part, Places.afternoon(clock), 0, Cuts.NONE))
                    .isNotEmpty()
                    .containsExactlyElementsOf(all.stream()
                            .filter(actor -> part.contains(actor.x(), actor.z()))
                            .toList());
        }
    }

    @Test
    void nightEmptiesTheStreetsAndRainBringsOutUmbrellas() {
        City city = TestCities.sample();
        Function<Moment, List<Person>> people = moment -> new Life(city)
                .people(city.bounds().ground(), moment, Cuts.NONE).stream()
                        .map(Actor::figure)
                        .filter(Person.class::isInstance)
                        .map(Person.class::cast)
                        .toList();
        List<Person> day = people.apply(Places.afternoon(0));
        assertThat(day).hasSizeGreaterThan(20).noneMatch(person -> person.gear() == Person.Gear.UMBRELLA);
        assertThat(people.apply(new Moment(0, 2, false, false, 12))).hasSizeLessThan(day.size() / 3);
        List<Person> wet = people.apply(new Moment(0, 15, true, false, 12));
        assertThat(wet.stream().filter(person -> person.gear() == Person.Gear.UMBRELLA))
                .hasSizeGreaterThan(wet.size() / 2);
    }
}
