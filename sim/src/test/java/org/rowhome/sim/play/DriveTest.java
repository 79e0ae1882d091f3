package org.rowhome.sim.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.cut.SightLine;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

class DriveTest {
    private static final double FRAME = 1 / 60.0;
    private static final Controls FORWARD = new Controls(0, -1, false, 0, 0);

    @Test
    void noBuildingHidesACarAtTopSpeedAlongTheSamplesSpruceStreet() {
        assertThat(hiddenOnSpruce(TestCities.sample(), Drive.TOP_TEXELS_PER_SECOND))
                .isZero();
    }

    @Test
    void noBuildingHidesACarAtTopSpeedAlongTheRealSpruceStreet() {
        assertThat(hiddenOnSpruce(TestCities.reference(), Drive.TOP_TEXELS_PER_SECOND))
                .isZero();
    }

    @Test
    void cutsThatDoNotLookAheadComeTooLate() {
        assertThat(hiddenOnSpruce(TestCities.sample(), 0)).isPositive();
    }

    @Test
    void itReachesTopSpeedCoastsToAStopAndSteersOnlyWhileItRolls() {
        City city = TestCities.sample();
        Terrain terrain = new Terrain(city);
        Drive drive = onSpruce(city, 0);
        repeat(120, () -> drive.update(terrain, FORWARD, List.of(), FRAME));
        Footing before = drive.at();
        drive.update(terrain, FORWARD, List.of(), FRAME);
        assertThat(drive.at().x() - before.x()).isCloseTo(Drive.TOP_TEXELS_PER_SECOND * FRAME, within(0.01));
        repeat(240, () -> drive.update(terrain, Controls.NONE, List.of(), FRAME));
        Footing stopped = drive.at();
        repeat(30, () -> drive.update(terrain, new Controls(1, 0, false, 0, 0), List.of(), FRAME));
        assertThat(drive.at()).as("a standing car does not turn").isEqualTo(stopped);
        repeat(30, () -> drive.update(terrain, new Controls(1, -1, false, 0, 0), List.of(), FRAME));
        assertThat(drive.at().z()).as("right of east is south").isGreaterThan(stopped.z());
    }

    @Test
    void howeverItIsSteeredItNeverEntersABuilding() {
        City city = TestCities.sample();
        Terrain terrain = new Terrain(city);
        List<Building> buildings = TestCities.all(city, Building.class).stream()
                .filter(Building::standsOnGround)
                .toList();
        Random random = new Random(3);
        Drive drive = onSpruce(city, 0);
        double hardest = 0;
        for (int second = 0; second < 120; second++) {
            Controls controls = new Controls(random.nextInt(3) - 1, random.nextInt(4) == 0 ? 1 : -1, false, 0, 0);
            for (int frame = 0; frame < 20; frame++) {
                hardest = Math.max(hardest, drive.update(terrain, controls, List.of(), 0.05));
                assertThat(buildings)
                        .noneMatch(building -> building.footprint()
                                .contains(drive.at().x(), drive.at().z()));
            }
        }
        assertThat(hardest).as("it did crash").isGreaterThan(70);
    }

    /** Frames in which a building stands between the car and the camera, at all eight yaws. */
    private static int hiddenOnSpruce(City city, double announcedSpeed) {
        List<Spot> street = spruce(city);
        int hidden = 0;
        for (int yaw : new int[] {0, 45, 90, 135, 180, 225, 270, 315}) {
            ViewAngle angle = new ViewAngle(yaw, 30);
            Cutaway cutaway = new Cutaway(city);
            Obstructions near = new Obstructions(city);
            double now = 0;
            double along = 0;
            for (int i = 1; i < street.size(); i++) {
                Edge leg = new Edge(street.get(i - 1), street.get(i));
                for (; along < leg.length(); along += Drive.TOP_TEXELS_PER_SECOND * 2 * FRAME) {
                    Spot spot = leg.at(along, 0);
                    Footing at = new Footing(spot.x(), 0, spot.z(), null);
                    now += 2 * FRAME;
                    cutaway.update(
                            Drive.ahead(at, Math.atan2(leg.alongZ(), leg.alongX()), announcedSpeed),
                            angle,
                            now,
                            2 * FRAME);
                    hidden +=
                            now > 1 && isHidden(near, cutaway.cuts(), SightLine.from(at.x(), 8, at.z(), angle)) ? 1 : 0;
                }
                along -= leg.length();
            }
        }
        return hidden;
    }

    private static boolean isHidden(Obstructions near, Cuts cuts, SightLine line) {
        return near.hiding(line, new HashMap<>()).stream()
                .anyMatch(thing -> thing instanceof Building building
                        && line.heightAt(building.footprint()
                                        .distanceAlong(line.x(), line.z(), line.towardsX(), line.towardsZ()))
                                < Math.min(building.topPx(), cuts.heightPx(building)));
    }

    private static Drive onSpruce(City city, int headingDegrees) {
        Spot start = spruce(city).get(1);
        return new Drive(
                new Car(1, Vehicle.of(Dice.of(1, 1), city.style(), headingDegrees, false), start.x(), 0, start.z()));
    }

    /** Its junctions, from west to east. */
    private static List<Spot> spruce(City city) {
        return TestCities.all(city, Street.class).stream()
                .filter(street -> "Spruce Street".equals(street.name()))
                .flatMap(street -> Stream.of(
                        street.centre().spot(0),
                        street.centre().spot(street.centre().size() - 1)))
                .distinct()
                .sorted(Comparator.comparingInt(Spot::x))
                .toList();
    }

    private static void repeat(int times, Runnable step) {
        IntStream.range(0, times).forEach(i -> step.run());
    }
}
