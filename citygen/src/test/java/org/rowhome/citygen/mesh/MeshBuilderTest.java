package org.rowhome.citygen.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.style.Ramp;

class MeshBuilderTest {
    @Property(tries = 100, seed = "1")
    void aLargeFloorIsSlicedWithoutLosingArea(
            @ForAll @IntRange(min = 1, max = 20_000) int width,
            @ForAll @IntRange(min = 1, max = 20_000) int depth,
            @ForAll @IntRange(min = -9000, max = 9000) int lean) {
        Polygon triangle = Overlay.FACTORY.createPolygon(new Coordinate[] {
            new Coordinate(-7, 3), new Coordinate(width, 3), new Coordinate(lean, 3 + depth), new Coordinate(-7, 3)
        });
        MeshBuilder builder = new MeshBuilder(new Spot(0, 0), 0);
        builder.floor(Skin.of(Ramp.GRASS), Shape.of(triangle), 0);
        double area = 0;
        for (Face face : builder.build().faces()) {
            float[] at = face.corners();
            assertThat(face.normalH()).isEqualTo(1);
            assertThat(Math.max(Math.abs(at[6] - at[0]), Math.abs(at[8] - at[2])))
                    .isLessThanOrEqualTo(2048);
            area += ((at[8] - at[2]) * (double) (at[9] - at[3]) - (at[6] - at[0]) * (double) (at[11] - at[5])) / 2;
        }
        assertThat(area).isCloseTo(triangle.getArea(), within(30.0));
    }

    @Property(tries = 200, seed = "1")
    void noFaceFoldsWhereAnAlmostStraightCornerIsFarFromTheOrigin(
            @ForAll @IntRange(min = 5000, max = 9000) int x, @ForAll @IntRange(min = 5000, max = 9000) int z) {
        MeshBuilder builder = new MeshBuilder(new Spot(-60_000, -60_000), 0);
        builder.face(
                Skin.of(Ramp.WATER),
                0,
                0,
                0,
                0,
                0,
                2 * z + 1,
                x,
                0,
                2 * z + 1,
                1.5 * x + 1e-4,
                0,
                z + 0.5,
                2 * x,
                0,
                0);

        assertThat(builder.build().faces())
                .isNotEmpty()
                .allMatch(face -> doubleArea(face.corners(), 3) >= 0 && doubleArea(face.corners(), 6) >= 0);
    }

    /** Of the level triangle from the first corner to the one at an index and the next. */
    private static double doubleArea(float[] at, int second) {
        return (double) (at[second + 2] - at[2]) * (at[second + 3] - at[0])
                - (double) (at[second] - at[0]) * (at[second + 5] - at[2]);
    }
}
