package org.rowhome.renderer.colour;

import java.util.List;
import java.util.stream.IntStream;

/** A colour in a space where distance is how different two colours look. */
record Oklab(double lightness, double greenToRed, double blueToYellow) {
    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(
                    level -> level <= 10 ? level / 255.0 / 12.92 : StrictMath.pow((level / 255.0 + 0.055) / 1.055, 2.4))
            .toArray();

    static Oklab of(int rgb) {
        double red = LINEAR[rgb >> 16 & 255];
        double green = LINEAR[rgb >> 8 & 255];
        double blue = LINEAR[rgb & 255];
        double l = StrictMath.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        double m = StrictMath.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        double s = StrictMath.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        return new Oklab(
                0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s);
    }

    /** Hue counts for more than lightness: a flat area of the wrong hue is what the eye catches. */
    double squaredDistance(Oklab other) {
        double l = lightness - other.lightness;
        double a = greenToRed - other.greenToRed;
        double b = blueToYellow - other.blueToYellow;
        return l * l + 2.5 * (a * a + b * b);
    }

    Oklab towards(Oklab other, double share) {
        return new Oklab(
                lightness + (other.lightness - lightness) * share,
                greenToRed + (other.greenToRed - greenToRed) * share,
                blueToYellow + (other.blueToYellow - blueToYellow) * share);
    }

    int nearestOf(List<Oklab> colours) {
        int best = 0;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < colours.size(); i++) {
            double distance = squaredDistance(colours.get(i));
            if (distance < least) {
                best = i;
                least = distance;
            }
        }
        return best;
    }
}
