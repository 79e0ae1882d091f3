package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** A painting that fills a blank wall. */
public record Mural(Subject subject, int width, int height) implements Drawing {
    private static final List<Ramp> BRIGHTS =
            List.of(Ramp.RED, Ramp.YELLOW, Ramp.TEAL, Ramp.BLUE, Ramp.WHITE, Ramp.PLUM);

    /** What it shows. */
    public enum Subject {
        SUNRISE,
        QUILT,
        GARDEN,
        BIRD,
        SKYLINE
    }

    @Override
    public Tile draw() {
        Tile tile = new Tile(width, height);
        // Measured from the middle in halves of the shorter side, so that a picture suits any wall.
        double unit = Math.min(width, height) / 2.0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {

                tile.dot(x, y, paint((x - width / 2.0) / unit, (y - height / 2.0) / unit));
            }
        }
        Inks.border(tile, 0, 0, width, height, Inks.WHITE);
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        return new Mural(subject, Math.max(3, width >> level), Math.max(3, height >> level)).draw();
    }

    private Ink paint(double x, double y) {
        return switch (subject) {
            case SUNRISE -> sunrise(x, y);
            case QUILT -> quilt(x * 1.5 + 40.5, y * 1.5 + 40.5);
            case GARDEN -> garden(x, y);
            case BIRD -> bird(x, y);
            case SKYLINE -> skyline(x, y);
        };
    }

    private static Ink sunrise(double x, double y) {
        for (int hill = 0; hill < 3; hill++) {
            if (y < -0.7 + hill * 0.24 + 0.14 * StrictMath.sin(x * (2.6 + hill) + hill * 2)) {
                return Ink.of(hill == 0 ? Ramp.BLUE : Ramp.TEAL).tone(hill == 2 ? 1 : -1);
            }
        }
        double out = distance(x, y + 0.15);
        int ray = (int) (StrictMath.atan2(y + 0.15, x) * 4.5 + 20) % 2;
        return out < 0.42
                ? Ink.of(Ramp.YELLOW).tone(out < 0.34 ? 2 : 1)
                : ray == 0 ? Ink.of(Ramp.YELLOW) : Ink.of(Ramp.RED).tone(out < 0.9 ? 2 : 1);
    }

    private static Ink quilt(double x, double y) {
        double diamond = Math.abs(x % 1 - 0.5) + Math.abs(y % 1 - 0.5);
        int first = 2 * (int) x + 3 * (int) y;
        int ring = diamond < 0.16 ? 0 : diamond < 0.34 ? 1 : diamond < 0.5 ? 2 : 3;
        return ring == 3
                ? Ink.of(Ramp.BLUE).tone(-1)
                : Ink.of(BRIGHTS.get((first + ring * 2 + ring / 2) % BRIGHTS.size()))
                        .tone(1);
    }

    private static Ink garden(double x, double y) {
        int plant = (int) Math.floor(x / 0.8 + 0.5);
        double aside = x - plant * 0.8;
        double above = y - (plant % 2 == 0 ? 0.42 : -0.08);
        double out = distance(aside, above);
        if (out < 0.3 + 0.08 * StrictMath.cos(StrictMath.atan2(above, aside) * 8)) {
            return out < 0.12
                    ? Ink.of(Ramp.WOOD).tone(-2)
                    : Ink.of(plant % 2 == 0 ? Ramp.YELLOW : Ramp.RED).tone(out < 0.2 ? 0 : 2);
        }
        double along = Math.abs(aside);
        boolean leaf =
                along < 0.3 && Math.abs((-above + along) % 0.42 - 0.21) < 0.08 * StrictMath.sin(along / 0.3 * Math.PI);
        return above < 0 && (along < 0.025 || leaf)
                ? Ink.of(Ramp.GREEN).tone(-1)
                : Ink.of(Ramp.TEAL).tone(y > 0.2 * StrictMath.sin(x * 3) ? 2 : 1);
    }

    private static Ink bird(double x, double y) {
        if (distance(x - 0.36, y - 0.4) < 0.04) {
            return Inks.IRON;
        }
        if (x > 0.48 && Math.abs(y - 0.34) < (0.74 - x) * 0.3) {
            return Ink.of(Ramp.YELLOW).tone(1);
        }
        boolean wing = distance((x + 0.16) * 0.6, y + 0.02 - x * 0.4) < 0.2;
        boolean tail = x < -0.2 && x > -0.9 && Math.abs(y + 0.1 - x * 0.35) < 0.1;
        if (wing || tail || distance(x - 0.28, y - 0.36) < 0.24 || distance(x, y + 0.04) < 0.42) {
            return Ink.of(Ramp.RED).tone(wing || tail ? -1 - (int) ((y - x * 0.4 + 2) * 12) % 2 : 1);
        }
        if (Math.abs(y + 0.58 - 0.08 * StrictMath.sin(x * 2)) < 0.04
                || (y < -0.4 && y > -0.6 && Math.abs(Math.abs(x) - 0.08) < 0.02)) {
            return Ink.of(Ramp.WOOD).tone(-2);
        }
        double out = distance(x, y);
        return out < 0.85 ? Ink.of(Ramp.STUCCO).tone(1) : Ink.of(Ramp.TEAL).tone((int) (out * 6) % 2);
    }

    private static Ink skyline(double x, double y) {
        double street = x * 4 + 100;
        Dice house = Dice.of(7, (int) street);
        double roof =
                -0.45 + house.unit() * 0.8 - (house.on("gable").chance(0.5) ? Math.abs(street % 1 - 0.5) * 0.3 : 0);
        if (y < roof) {
            boolean window = y < roof - 0.1 && (int) (street * 5) % 5 % 2 == 1 && (int) ((y + 9) * 12) % 2 == 0;
            return window
                    ? Inks.BRASS
                    : Ink.of(house.on("paint").pick(List.of(Ramp.PLUM, Ramp.RED, Ramp.TEAL)))
                            .tone(-((int) street % 2));
        }
        boolean moon = distance(x - 0.3, y - 0.62) < 0.22 && distance(x - 0.41, y - 0.67) > 0.19;
        return moon ? Inks.WHITE.tone(1) : Ink.of(Ramp.BLUE).tone(y > 0.5 ? -1 : y > 0.1 ? 0 : 1);
    }

    private static double distance(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
