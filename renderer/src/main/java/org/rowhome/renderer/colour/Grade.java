package org.rowhome.renderer.colour;

import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a light does to a colour, whose channels run from 0 to 255. */
record Grade(Vector3dc factors, Vector3dc haze, double saturation) {
    static final Grade NONE = new Grade(new Vector3d(1), new Vector3d(), 1);

    static Grade parse(String text) {
        double[] numbers = Pattern.compile("\\s+")
                .splitAsStream(text)
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Grade(
                new Vector3d(numbers[0], numbers[1], numbers[2]),
                new Vector3d(numbers[3], numbers[4], numbers[5]),
                numbers[6]);
    }

    static Vector3d channels(int rgb) {
        return new Vector3d(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
    }

    static int rgb(Vector3dc colour) {
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
            rgb = rgb << 8 | Math.clamp(Math.round(colour.get(channel)), 0, 255);
        }
        return rgb;
    }

    Grade towards(Grade other, double share) {
        return new Grade(
                factors.lerp(other.factors, share, new Vector3d()),
                haze.lerp(other.haze, share, new Vector3d()),
                saturation + (other.saturation - saturation) * share);
    }

    Vector3d apply(Vector3dc colour) {
        return new Vector3d(colour.dot(0.3, 0.59, 0.11))
                .lerp(colour, saturation)
                .mul(factors)
                .add(haze);
    }
}
