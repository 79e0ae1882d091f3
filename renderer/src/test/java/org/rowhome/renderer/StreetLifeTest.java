package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.SeasonalRamp;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.sim.Actor;

class StreetLifeTest {
    private static final Vehicle PARKED = new Vehicle(Vehicle.Kind.SALOON, Ramp.RED.ordinal(), 0, false);
    private static final Vehicle DRIVEN = new Vehicle(Vehicle.Kind.SALOON, Ramp.RED.ordinal(), 0, true);
    private static final Vehicle OPEN = new Vehicle(Vehicle.Kind.CONVERTIBLE, Ramp.RED.ordinal(), 0, true);

    @Test
    void snowLiesOnlyOnParkedCars() {
        assertThat(isSnowy(PARKED, Conditions.Weather.SNOW)).isTrue();
        assertThat(isSnowy(DRIVEN, Conditions.Weather.SNOW)).isFalse();
        assertThat(isSnowy(PARKED, Conditions.Weather.RAIN)).isFalse();
    }

    @Test
    void aConvertibleIsOpenOnlyWhileItIsDry() {
        assertThat(in(OPEN, Conditions.Weather.CLOUDY).top()).isEqualTo(Vehicle.Top.FAIR);
        assertThat(in(OPEN, Conditions.Weather.RAIN).top()).isEqualTo(Vehicle.Top.HOOD_UP);
        assertThat(in(OPEN, Conditions.Weather.SNOW).top()).isEqualTo(Vehicle.Top.HOOD_UP);
    }

    private static boolean isSnowy(Vehicle car, Conditions.Weather weather) {
        return in(car, weather).mesh(0).faces().stream()
                .anyMatch(face -> (face.skin().paint() & 255) == SeasonalRamp.SNOW.number());
    }

    private static Vehicle in(Vehicle car, Conditions.Weather weather) {
        return (Vehicle) StreetLife.weathered(List.of(new Actor(car, 0, 0, 0)), weather)
                .get(0)
                .figure();
    }
}
