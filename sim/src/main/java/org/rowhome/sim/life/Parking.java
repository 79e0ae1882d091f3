package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.ParkingBays;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.sim.Headings;

/** The cars that stand along curbs and in car parks. They are the same at every moment. */
final class Parking {
    private static final int PLACE_TEXELS = 86;
    private static final int FROM_STOP_LINE_TEXELS = 44;
    private static final double CAR_PARK_SHARE = 0.85;
    private static final int HEADROOM_PX = 60;

    private Parking() {}

    static List<Car> along(City city, Street street) {
        List<Car> cars = new ArrayList<>();
        Route route = street.route();
        double first = street.start().stopLineTexels() + FROM_STOP_LINE_TEXELS;
        double span = route.length() - street.end().stopLineTexels() - FROM_STOP_LINE_TEXELS - first;
        List<Street.Lane> lanes = street.lanes().stream()
                .filter(lane -> lane.use() == Street.Use.PARKING && !street.raised())
                .toList();
        if (lanes.isEmpty() || span < PLACE_TEXELS) {
            return cars;
        }
        Obstacles keptClear = keptClear(city, street);
        for (Street.Lane lane : lanes) {
            for (int place = 0; place < (int) (span / PLACE_TEXELS); place++) {
                Dice dice = city.dice(street).on(lane.offsetTexels()).on(place);
                double along =
                        first + (place + 0.5) * PLACE_TEXELS + dice.on("slack").between(-4, 4);
                int way = lane.forward() ? 1 : -1;
                Coordinate back = route.exact(along - way * 24, lane.offsetTexels());
                Coordinate front = route.exact(along + way * 24, lane.offsetTexels());
                // On the inside of a tight bend, a place is too short.
                if (dice.on("taken").chance(city.style().life().parked())
                        && back.distance(front) > 45
                        && keptClear.isClear(new Coordinate[] {back, front}, Vehicle.HALF_WIDTH_TEXELS + 1)) {
                    keptClear.add(new Edge(Spot.nearest(back), Spot.nearest(front)), Vehicle.HALF_WIDTH_TEXELS + 4);
                    cars.add(new Car(
                            dice.id(),
                            Vehicle.of(dice, city.style(), Headings.of(back, front), false),
                            Math.rint((back.x + front.x) / 2),
                            0,
                            Math.rint((back.y + front.y) / 2)));
                }
            }
        }
        return cars;
    }

    static List<Car> inCarParks(City city, Block block) {
        List<Edge> bays = block.covers().stream()
                .filter(cover -> cover.kind() == Cover.Kind.CAR_PARK)
                .flatMap(cover -> ParkingBays.of(cover.shape(), block).stream())
                .toList();
        List<Car> cars = new ArrayList<>();
        if (bays.isEmpty()) {
            return cars;
        }
        Obstacles taken = Clearance.solids(city, block);
        addRoadways(city, block.curb().envelope(), taken);
        for (Edge bay : bays) {
            Spot at = bay.at(bay.length() / 2, 0);
            Dice dice = city.dice(block).on(at.x()).on(at.z());
            Edge body =
                    new Edge(bay.at(Vehicle.HALF_WIDTH_TEXELS, 0), bay.at(bay.length() - Vehicle.HALF_WIDTH_TEXELS, 0));
            if (dice.on("taken").chance(city.style().life().parked() * CAR_PARK_SHARE)
                    && taken.isClear(
                            new Coordinate[] {
                                body.from().toCoordinate(), body.to().toCoordinate()
                            },
                            Vehicle.HALF_WIDTH_TEXELS + 1)
                    && block.coverAt(at.x(), at.z()).equals(Optional.of(Cover.Kind.CAR_PARK))) {
                taken.add(body, Vehicle.HALF_WIDTH_TEXELS - 2);
                int heading = Headings.of(bay.alongX(), bay.alongZ())
                        + (dice.on("reversed").chance(0.3) ? 180 : 0);
                Vehicle vehicle = Vehicle.of(dice, city.style(), heading, false);
                if (2 * vehicle.kind().halfLengthTexels() < bay.length() - 2) {
                    cars.add(new Car(dice.id(), vehicle, at.x(), Grid.CURB_PX, at.z()));
                }
            }
        }
        return cars;
    }

    /** Wherever traffic swings through a parking place, and ramps too low to park under. */
    private static void addRoadways(City city, Envelope area, Obstacles clear) {
        Traffic.runs(city, area).forEach(run -> clear.add(run.path(), Vehicle.HALF_WIDTH_TEXELS + 3));
        for (Cell cell : city.cells(area, box -> true)) {
            for (Bridge bridge : cell.bridges()) {
                List<Edge> stretches = bridge.centre().edges();
                for (int i = 0; i < stretches.size(); i++) {
                    if (bridge.solid()
                            || Math.min(
                                            bridge.heightsPx().get(i),
                                            bridge.heightsPx().get(i + 1))
                                    < HEADROOM_PX) {
                        clear.add(stretches.get(i), bridge.widthTexels() / 2.0);
                    }
                }
            }
        }
    }

    /** Curbs, the mouths of driveways, bus stops and roadways. */
    private static Obstacles keptClear(City city, Street street) {
        Envelope area = street.bounds().ground();
        Obstacles clear = new Obstacles();
        addRoadways(city, area, clear);
        for (Cell cell : city.cells(area, box -> true)) {
            // Where two streets run together, the one with the lower id has the parking.
            for (Street other : cell.streets()) {
                if (other.id() < street.id() && other.bounds().ground().intersects(area)) {
                    other.lanes().stream()
                            .filter(lane -> lane.use() == Street.Use.PARKING)
                            .forEach(lane -> clear.add(
                                    other.route().parallel(lane.offsetTexels()), Vehicle.HALF_WIDTH_TEXELS + 2));
                }
            }

            for (Block block : cell.blocks()) {
                clear.add(block.curb(), 0);
                block.strips().stream()
                        .filter(strip -> strip.kind() == Strip.Kind.DRIVE)
                        .forEach(strip -> clear.add(strip.line(), strip.widthTexels() / 2.0));
                block.props().stream()
                        .filter(prop -> prop.kind() == Prop.Kind.BUS_SHELTER)
                        .forEach(prop -> clear.add(prop.axis(), 32));
            }
        }
        return clear;
    }
}
